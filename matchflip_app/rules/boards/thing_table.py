"""Everyday words for emoji that Unicode calls something else. Model-written.

Each entry is an emoji and its words, which come before Unicode's names.
"""
# ruff: noqa: E501

THINGS = """
👽 alien|⏰ clock alarm|🏅 medal|💪 arm muscle|🏹 arrow archery|🎒 bag rucksack schoolbag|⚽ ball soccer
🛁 bath tub|🚲 bike|⛵ boat yacht|📖 book|🍼 bottle|📦 box parcel|💡 bulb lamp lightbulb|🐰 bunny
🍔 burger cheeseburger|🎂 cake|🍬 sweetie|🍫 chocolate|💻 computer|🍪 biscuit|🍒 cherry|🍇 grape
🦕 dinosaur dino brontosaurus diplodocus|🦖 rex trex t_rex tyrannosaurus|🏗 digger excavator
🐊 alligator croc|🍩 donut|🐶 puppy doggy pup|🐱 kitten kitty|🥤 drink soda cola|🚒 fire_truck firetruck
🌼 flower daisy|🍟 fries chips|🐠 goldfish clownfish|🎩 hat|⛑ helmet|🐔 hen
🏒 hockey|🍯 honey|🍦 ice_cream icecream|🧃 juice|🍁 leaf leaves|✉ letter mail|🐞 ladybug beetle
🐑 lamb|🥛 milk|👾 monster|💰 money|🏍 motorbike|🍄 mushroom|🎶 note|📱 phone smartphone iphone
✈ aeroplane jet|👮 policeman cop police|💩 poo poop|🐴 pony|🐷 piglet|👸 queen|🤴 king|🍚 rice
🦏 rhino|🦛 hippo|🐆 cheetah jaguar panther|🐵 chimp chimpanzee|🦍 ape|🐢 tortoise|🐸 toad|🦌 reindeer
🐳 orca|🥗 salad|🛴 scooter|👕 shirt tshirt|👟 shoe sneaker trainer|🧦 sock|🧤 glove mitten|👖 trousers
👖 pants|🧥 jacket|⛸ skate|🎿 ski|❄ snow|🛷 sledge sleigh|🚀 spaceship|🛸 ufo|⚔ sword|🧸 teddy
📺 tv telly|🚂 train|🚚 truck van|💧 water|🐺 wolves|🐭 mice|🦷 teeth|🦶 feet|🎁 gift|🎅 santa
☕ coffee cup mug|🍝 pasta|🍲 soup|🥩 meat|🍉 melon|🌶 pepper chili|🥜 nut peanut|🌰 acorn|🎆 firework
🧙 witch|🦸 hero|💎 diamond jewel|🛋 couch|🖊 pen|🖌 brush|🎨 paint|✋ hand|🐛 worm|🐦 robin sparrow
🌴 palm|🎄 christmas_tree|🏀 hoop|🏈 american_football|🚓 police_car|🏎 race_car
🌱 plant seed|💃 ballerina|👩‍🍳 chef|👩‍🚒 fireman|👩‍⚕ nurse|🐻 polar_bear|☠ pirate|🦎 gecko
🐂 bull|🐄 calf|🐖 hog|🐎 mare stallion foal|🐆 puma cougar|🐃 buffalo|🐟 cod|🍖 ham|🍴 fork|🥿 slipper
"""
