"""The emoji that a board may hold, with their labels. Those on one line look alike.

Most labels are from the Unicode CLDR, © Unicode, Inc., under the Unicode License v3.

Written by scripts/build_emoji_table.py. Change that, and not this.
"""
# ruff: noqa: E501

FAMILIES = """
😀 Grinning face|😃 Grinning face with big|😄 Grinning face|😁 Beaming face|😆 Grinning squinting face|😅 Grinning face with sweat|🤣 Rolling on the floor|😂 Face with tears of joy|🙂 Slightly smiling face|🙃 Upside-down face|😉 Winking face|😊 Smiling face|😇 Smiling face with halo|🥰 Smiling face with hearts|😍 Smiling face|🤩 Star-struck|😘 Face blowing a kiss|😗 Kissing face|☺️ Smiling face|😚 Kissing face with closed|😙 Kissing face|😋 Face savoring food|😛 Face with tongue|😜 Winking face with tongue|🤪 Zany face|😝 Squinting face|🤑 Money-mouth face|🤗 Smiling face with open|🤭 Face with hand over|🤫 Shushing face|🤔 Thinking face|🤐 Zipper-mouth face|🤨 Face with raised eyebrow|😐 Neutral face|😑 Expressionless face|😶 Face without mouth|😏 Smirking face|😒 Unamused face|🙄 Face with rolling eyes|😬 Grimacing face|🤥 Lying face|😌 Relieved face|😔 Pensive face|😪 Sleepy face|🤤 Drooling face|😴 Sleeping face|😷 Face with medical mask|🤒 Face with thermometer|🤕 Face with head-bandage|🤢 Nauseated face|🤧 Sneezing face|🥵 Hot face|🥶 Cold face|😵 Face with crossed-out|🤯 Exploding head|🤠 Cowboy|🥳 Partying face|😎 Smiling face|🤓 Nerd face|🧐 Face with monocle|😕 Confused face|😟 Worried face|🙁 Slightly frowning face|☹️ Frowning face|😮 Face with open mouth|😯 Hushed face|😲 Astonished face|😳 Flushed face|🥺 Pleading face|😦 Frowning face with open|😧 Anguished face|😨 Fearful face|😰 Anxious face with sweat|😥 Sad but relieved face|😢 Crying face|😭 Loudly crying face|😱 Face screaming in fear|😖 Confounded face|😣 Persevering face|😞 Disappointed face|😓 Downcast face with sweat|😩 Weary face|😫 Tired face|🥱 Yawning face|😤 Face with steam from|😡 Enraged face|😠 Angry face|😈 Smiling face with horns|👿 Angry face with horns
💀 Skull|☠️ Skull and crossbones
💩 Pile of poo
🤡 Clown
👹 Ogre|👺 Goblin
👻 Ghost
👽 Alien
👾 Pixel monster
🤖 Robot
😺 Grinning cat|😸 Grinning cat|😹 Cat with tears of joy|😻 Smiling cat|😼 Cat with wry smile|😽 Kissing cat|🙀 Weary cat|😿 Crying cat|😾 Pouting cat|🐱 Cat|🐈 Cat
🙈 See-no-evil monkey|🙉 Hear-no-evil monkey|🙊 Speak-no-evil monkey|🐵 Monkey|🐒 Monkey
💌 Love letter|✉️ Envelope|📧 E-mail|📨 Incoming envelope|📩 Envelope with arrow
💘 Heart with arrow|💝 Heart with ribbon|💖 Sparkling heart|💗 Growing heart|💓 Beating heart|💞 Revolving hearts|💕 Two hearts|💟 Heart decoration|❣️ Heart exclamation|💔 Broken heart|❤️ Heart|🧡 Orange heart|💛 Yellow heart|💚 Green heart|💙 Blue heart|💜 Purple heart|🤎 Brown heart|🖤 Black heart|🤍 White heart|♥️ Heart suit
💯 Top marks
💢 Anger symbol
💥 Bang
💫 Swirling star
💨 Puff of air
🕳️ Hole
💬 Speech balloon|🗯️ Right anger bubble|💭 Thought balloon
💤 Snore
👋 Waving hand|🤚 Raised back of hand|🖐️ Hand with fingers|✋ Raised hand|🖖 Vulcan salute|👌 OK hand|🤏 Pinching hand|✌️ Victory hand|🤞 Crossed fingers|🤟 Love-you gesture|🤘 Sign of the horns|🤙 Call me hand|👈 Backhand index pointing|👉 Backhand index pointing|👆 Backhand index pointing|👇 Backhand index pointing|☝️ Index pointing up|👍 Thumbs up|👎 Thumbs down|✊ Raised fist|👊 Oncoming fist|🤛 Left-facing fist|🤜 Right-facing fist|👏 Clapping hands|🙌 Raising hands|👐 Open hands|🤲 Palms up together|🤝 Handshake|🙏 Folded hands
✍️ Writing hand
💅 Nail polish
🤳 Selfie
💪 Strong arm
🦾 Robot arm
🦿 Robot leg
🦵 Leg
🦶 Foot
👂 Ear
🦻 Ear with hearing aid
👃 Nose
🧠 Brain
🦷 Tooth
🦴 Bone
👀 Eyes|👁️ Eye
👄 Mouth
👶 Baby
🧒 Child|👦 Boy|👧 Girl|🧑 Person|👱 Person|👨 Man|🧔 Person|👨‍🦰 Man|👨‍🦱 Man|👨‍🦳 Man|👨‍🦲 Man|👩 Woman|👩‍🦰 Woman|👩‍🦱 Woman|👩‍🦳 Woman|👩‍🦲 Woman|👱‍♀️ Woman|👱‍♂️ Man|🧓 Older person|👴 Old man|👵 Old woman|🙍 Person frowning|🙍‍♂️ Man frowning|🙍‍♀️ Woman frowning|🙎 Person pouting|🙎‍♂️ Man pouting|🙎‍♀️ Woman pouting|🙅 Person gesturing NO|🙅‍♂️ Man gesturing NO|🙅‍♀️ Woman gesturing NO|🙆 Person gesturing OK|🙆‍♂️ Man gesturing OK|🙆‍♀️ Woman gesturing OK|💁 Person tipping hand|💁‍♂️ Man tipping hand|💁‍♀️ Woman tipping hand|🙋 Person raising hand|🙋‍♂️ Man raising hand|🙋‍♀️ Woman raising hand|🧏 Deaf person|🧏‍♂️ Deaf man|🧏‍♀️ Deaf woman|🙇 Person bowing|🙇‍♂️ Man bowing|🙇‍♀️ Woman bowing|🤦 Person facepalming|🤦‍♂️ Man facepalming|🤦‍♀️ Woman facepalming|🤷 Person shrugging|🤷‍♂️ Man shrugging|🤷‍♀️ Woman shrugging
👨‍⚕️ Doctor|👩‍⚕️ Doctor
👨‍🎓 Student|👩‍🎓 Student
👨‍🏫 Teacher|👩‍🏫 Teacher
👨‍⚖️ Judge|👩‍⚖️ Judge
👨‍🌾 Farmer|👩‍🌾 Farmer
👨‍🍳 Cook|👩‍🍳 Cook
👨‍🔧 Mechanic|👩‍🔧 Mechanic
👨‍🏭 Factory worker|👩‍🏭 Factory worker
👨‍💼 Office worker|👩‍💼 Office worker
👨‍🔬 Scientist|👩‍🔬 Scientist
👨‍💻 Technologist|👩‍💻 Technologist
👨‍🎤 Singer|👩‍🎤 Singer
👨‍🎨 Artist|👩‍🎨 Artist
👨‍✈️ Pilot|👩‍✈️ Pilot
👨‍🚀 Astronaut|👩‍🚀 Astronaut
👨‍🚒 Firefighter|👩‍🚒 Firefighter
👮 Police officer|👮‍♂️ Police officer|👮‍♀️ Police officer
🕵️ Detective|🕵️‍♂️ Detective|🕵️‍♀️ Detective
💂 Guard|💂‍♂️ Guard|💂‍♀️ Guard
👷 Builder|👷‍♂️ Builder|👷‍♀️ Builder
🤴 Prince|👸 Princess
👳 Person wearing turban|👳‍♂️ Man wearing turban|👳‍♀️ Woman wearing turban
👲 Person with skullcap
🧕 Woman with headscarf
🤵 Groom
👰 Bride
🤰 Pregnant woman
🤱 Breast-feeding
👼 Angel
🎅 Santa Claus|🤶 Mrs. Claus
🦸 Superhero|🦸‍♂️ Superhero|🦸‍♀️ Superhero|🦹 Supervillain|🦹‍♂️ Supervillain|🦹‍♀️ Supervillain
🧙 Wizard|🧙‍♂️ Wizard|🧙‍♀️ Wizard
🧚 Fairy|🧚‍♂️ Fairy|🧚‍♀️ Fairy
🧛 Vampire|🧛‍♂️ Vampire|🧛‍♀️ Vampire
🧜 Mermaid|🧜‍♂️ Mermaid|🧜‍♀️ Mermaid
🧝 Elf|🧝‍♂️ Elf|🧝‍♀️ Elf
🧞 Genie|🧞‍♂️ Genie|🧞‍♀️ Genie
🧟 Zombie|🧟‍♂️ Zombie|🧟‍♀️ Zombie
💆 Massage|💆‍♂️ Massage|💆‍♀️ Massage
💇 Haircut|💇‍♂️ Haircut|💇‍♀️ Haircut
🚶 Walker|🚶‍♂️ Walker|🚶‍♀️ Walker|🧍 Person standing|🧍‍♂️ Man standing|🧍‍♀️ Woman standing
🧎 Person kneeling|🧎‍♂️ Man kneeling|🧎‍♀️ Woman kneeling
👨‍🦯 Man with white cane|👩‍🦯 Woman with white cane
👨‍🦼 Man in motorized|👩‍🦼 Woman in motorized
👨‍🦽 Man in manual wheelchair|👩‍🦽 Woman in manual
🏃 Runner|🏃‍♂️ Runner|🏃‍♀️ Runner
💃 Dancer|🕺 Dancer
🕴️ Person in suit
🧖 Sauna|🧖‍♂️ Sauna|🧖‍♀️ Sauna
🧗 Climber|🧗‍♂️ Climber|🧗‍♀️ Climber
🤺 Fencer
🏇 Jockey
⛷️ Skier|🎿 Skis
🏂 Snowboarder
🏌️ Golfer|🏌️‍♂️ Golfer|🏌️‍♀️ Golfer
🏄 Surfer|🏄‍♂️ Surfer|🏄‍♀️ Surfer
🚣 Rower|🚣‍♂️ Rower|🚣‍♀️ Rower
🏊 Swimmer|🏊‍♂️ Swimmer|🏊‍♀️ Swimmer|🤽 Person playing water|🤽‍♂️ Man playing water polo|🤽‍♀️ Woman playing water polo
⛹️ Ball player|⛹️‍♂️ Ball player|⛹️‍♀️ Ball player|🤾 Person playing handball|🤾‍♂️ Man playing handball|🤾‍♀️ Woman playing handball
🏋️ Weightlifter|🏋️‍♂️ Weightlifter|🏋️‍♀️ Weightlifter
🚴 Cyclist|🚴‍♂️ Cyclist|🚴‍♀️ Cyclist|🚵 Mountain biker|🚵‍♂️ Mountain biker|🚵‍♀️ Mountain biker
🤸 Gymnast|🤸‍♂️ Gymnast|🤸‍♀️ Gymnast
🤼 Wrestlers|🤼‍♂️ Wrestlers|🤼‍♀️ Wrestlers
🤹 Juggler|🤹‍♂️ Juggler|🤹‍♀️ Juggler
🧘 Yoga|🧘‍♂️ Yoga|🧘‍♀️ Yoga
🛀 Bath|🛁 Bathtub
🛌 Sleeper|🛏️ Bed
🧑‍🤝‍🧑 People holding hands|👭 Women holding hands|👫 Woman and man holding|👬 Men holding hands|💏 Kiss|👩‍❤️‍💋‍👨 Kiss|👨‍❤️‍💋‍👨 Kiss|👩‍❤️‍💋‍👩 Kiss|💑 Couple with heart|👩‍❤️‍👨 Couple with heart|👨‍❤️‍👨 Couple with heart|👩‍❤️‍👩 Couple with heart|👨‍👩‍👦 Family|👨‍👩‍👧 Family|👨‍👩‍👧‍👦 Family|👨‍👩‍👦‍👦 Family|👨‍👩‍👧‍👧 Family|👨‍👨‍👦 Family|👨‍👨‍👧 Family|👨‍👨‍👧‍👦 Family|👨‍👨‍👦‍👦 Family|👨‍👨‍👧‍👧 Family|👩‍👩‍👦 Family|👩‍👩‍👧 Family|👩‍👩‍👧‍👦 Family|👩‍👩‍👦‍👦 Family|👩‍👩‍👧‍👧 Family|👨‍👦 Family|👨‍👦‍👦 Family|👨‍👧 Family|👨‍👧‍👦 Family|👨‍👧‍👧 Family|👩‍👦 Family|👩‍👦‍👦 Family|👩‍👧 Family|👩‍👧‍👦 Family|👩‍👧‍👧 Family
🗣️ Speaking head
👤 Bust in silhouette|👥 Busts in silhouette
👪 Family
👣 Footprints
🦍 Gorilla
🦧 Orangutan
🐶 Dog|🐕 Dog|🦮 Guide dog|🐕‍🦺 Service dog
🐩 Poodle
🐺 Wolf
🦊 Fox
🦝 Raccoon
🦁 Lion
🐯 Tiger|🐅 Tiger
🐆 Leopard
🐴 Horse|🐎 Horse
🦄 Unicorn
🦓 Zebra
🦌 Deer
🐮 Cow|🐄 Cow
🐂 Ox|🐃 Water buffalo
🐷 Pig|🐖 Pig|🐽 Pig nose
🐗 Boar
🐏 Ram|🐑 Sheep
🐐 Goat
🐪 Camel|🐫 Two-hump camel
🦙 Llama
🦒 Giraffe
🐘 Elephant
🦏 Rhinoceros
🦛 Hippopotamus
🐭 Mouse|🐁 Mouse|🐀 Rat
🐹 Hamster
🐰 Rabbit|🐇 Rabbit
🐿️ Squirrel
🦔 Hedgehog
🦇 Bat
🐻 Bear
🐨 Koala
🐼 Panda
🦥 Sloth
🦦 Otter
🦨 Skunk
🦘 Kangaroo
🦡 Badger
🐾 Paw prints
🦃 Turkey
🐔 Chicken|🐓 Rooster
🐣 Hatching chick|🐤 Baby chick|🐥 Chick
🐦 Bird
🐧 Penguin
🕊️ Dove
🦅 Eagle
🦆 Duck
🦢 Swan
🦉 Owl
🦩 Flamingo
🦚 Peacock
🦜 Parrot
🐸 Frog
🐊 Crocodile
🐢 Turtle
🦎 Lizard
🐍 Snake
🐲 Dragon|🐉 Dragon
🦕 Long-necked dinosaur
🦖 T-Rex
🐳 Whale|🐋 Whale
🐬 Dolphin
🐟 Fish
🐠 Tropical fish
🐡 Blowfish
🦈 Shark
🐙 Octopus
🐚 Shell
🦀 Crab
🦞 Lobster
🦐 Shrimp|🍤 Fried shrimp
🦑 Squid
🦪 Oyster
🐌 Snail
🦋 Butterfly
🐛 Caterpillar
🐜 Ant
🐝 Bee
🐞 Ladybird
🦗 Cricket
🕷️ Spider
🕸️ Spider web
🦂 Scorpion
🦟 Mosquito
🦠 Microbe
💐 Bouquet
🌸 Cherry blossom|💮 White flower
🏵️ Rosette|🌼 Blossom
🌹 Rose|🥀 Wilted flower
🌺 Hibiscus
🌻 Sunflower
🌷 Tulip
🌱 Seedling
🌲 Pine tree
🌳 Tree
🌴 Palm tree
🌵 Cactus
🌾 Wheat
🌿 Herb
☘️ Shamrock|🍀 Clover
🍁 Maple leaf
🍂 Fallen leaf
🍃 Leaves in the wind
🍄 Toadstool
🍇 Grapes
🍈 Melon
🍉 Watermelon
🍊 Orange
🍋 Lemon
🍌 Banana
🍍 Pineapple
🥭 Mango
🍎 Apple|🍏 Green apple
🍐 Pear
🍒 Cherries
🍓 Strawberry
🥝 Kiwi fruit
🍅 Tomato
🥥 Coconut
🥑 Avocado
🥔 Potato
🥕 Carrot
🌽 Corn
🌶️ Chilli
🥒 Cucumber
🥬 Lettuce
🥦 Broccoli
🧄 Garlic
🧅 Onion
🥜 Peanuts
🌰 Chestnut
🍞 Bread
🥐 Croissant
🥖 Baguette
🥨 Pretzel
🥯 Bagel
🥞 Pancakes
🧇 Waffle
🧀 Cheese
🍖 Meat on bone
🍗 Drumstick
🥩 Steak
🥓 Bacon
🍔 Hamburger
🍟 French fries
🍕 Pizza
🌭 Hot dog
🥪 Sandwich
🌮 Taco
🌯 Burrito
🥙 Stuffed flatbread
🧆 Falafel
🥚 Egg
🍳 Fried egg
🥘 Paella
🍲 Stew
🥣 Bowl
🥗 Green salad
🍿 Popcorn
🧈 Butter
🧂 Salt
🥫 Canned food
🍱 Bento box
🍘 Rice cracker
🍙 Rice ball
🍚 Cooked rice
🍛 Curry rice
🍜 Noodles
🍝 Spaghetti
🍠 Sweet potato
🍢 Oden
🍣 Sushi
🍥 Fish cake
🥮 Moon cake
🍡 Dango
🥟 Dumpling
🥠 Fortune cookie
🥡 Takeout box
🍦 Ice cream cone|🍨 Ice cream
🍧 Shaved ice
🍩 Doughnut
🍪 Cookie
🎂 Birthday cake
🍰 Slice of cake
🧁 Cupcake
🥧 Pie
🍫 Chocolate bar
🍬 Candy
🍭 Lollipop
🍮 Custard
🍯 Honey pot
🍼 Baby bottle
🥛 Glass of milk
☕ Hot drink
🍵 Tea
🥤 Cold drink
🧃 Juice box
🧉 Mate
🧊 Ice
🥢 Chopsticks
🍽️ Plate|🍴 Fork and knife
🥄 Spoon
🏺 Vase
🌍 Earth|🌎 Earth|🌏 Earth|🌐 Globe
🗺️ Map
🗾 Map of Japan
🧭 Compass
🏔️ Snowy mountain|⛰️ Mountain|🗻 Mount fuji
🌋 Volcano
🏕️ Camping|⛺ Tent
🏖️ Beach|⛱️ Parasol
🏜️ Desert
🏝️ Island
🏞️ River valley
🏟️ Stadium
🏛️ Temple
🏗️ Crane
🧱 Brick
🏘️ Houses|🏠 House|🏡 Cottage
🏚️ Old house
🏢 Office building|🏣 Japanese post office|🏤 Post office|🏨 Hotel|🏬 Department store
🏥 Hospital
🏦 Bank
🏪 Corner shop
🏫 School
🏭 Factory
🏯 Japanese castle
🏰 Castle
💒 Wedding|⛪ Church
🗼 Tokyo tower
🗽 Statue of Liberty
🕌 Mosque
🛕 Hindu temple
🕍 Synagogue
⛩️ Shinto shrine
🕋 Kaaba
⛲ Fountain
🌁 Fog|🌉 Bridge
🌃 City at night|🏙️ Cityscape|🌆 Cityscape at dusk|🌇 Sunset
🌄 Mountain sunrise|🌅 Sunrise
♨️ Hot springs
🎠 Carousel horse
🎡 Ferris wheel
🎢 Roller coaster
💈 Barber pole
🎪 Circus tent
🚂 Steam train
🚃 Railway car|🚞 Mountain railway|🚋 Tram car
🚄 High-speed train|🚅 Bullet train|🚈 Light rail|🚝 Monorail
🚆 Train|🚇 Metro|🚉 Station|🚊 Tram
🚌 Bus|🚍 Oncoming bus|🚎 Trolleybus|🚐 Minibus
🚑 Ambulance
🚒 Fire engine
🚓 Police car|🚔 Oncoming police car
🚕 Taxi|🚖 Oncoming taxi
🚗 Car|🚘 Oncoming automobile|🚙 Jeep
🚚 Delivery truck|🚛 Lorry
🚜 Tractor
🏎️ Racing car
🏍️ Motorcycle
🛵 Motor scooter
🦽 Manual wheelchair|🦼 Motorized wheelchair
🛺 Auto rickshaw
🚲 Bicycle
🛴 Kick scooter
🛹 Skateboard
🚏 Bus stop
🛣️ Motorway
🛤️ Railway track
🛢️ Oil drum
⛽ Fuel pump
🚨 Siren
🚥 Traffic light|🚦 Traffic light
🛑 Stop sign
🚧 Barrier
⚓ Anchor
⛵ Sailboat
🛶 Canoe
🚤 Speedboat|🛥️ Motor boat
🛳️ Passenger ship|⛴️ Ferry|🚢 Ship
✈️ Plane|🛩️ Small airplane|🛫 Take-off|🛬 Landing
🪂 Parachute
💺 Seat
🚁 Helicopter
🚟 Suspension railway|🚠 Cable car|🚡 Aerial tramway
🛰️ Satellite
🚀 Rocket
🛸 Flying saucer
🛎️ Desk bell
🧳 Luggage
⌛ Hourglass|⏳ Hourglass
⌚ Watch|⏰ Alarm clock|⏱️ Stopwatch|⏲️ Timer clock|🕰️ Old clock|🕛 Twelve o’clock|🕧 Twelve-thirty|🕐 One o’clock|🕜 One-thirty|🕑 Two o’clock|🕝 Two-thirty|🕒 Three o’clock|🕞 Three-thirty|🕓 Four o’clock|🕟 Four-thirty|🕔 Five o’clock|🕠 Five-thirty|🕕 Six o’clock|🕡 Six-thirty|🕖 Seven o’clock|🕢 Seven-thirty|🕗 Eight o’clock|🕣 Eight-thirty|🕘 Nine o’clock|🕤 Nine-thirty|🕙 Ten o’clock|🕥 Ten-thirty|🕚 Eleven o’clock|🕦 Eleven-thirty
🌑 New moon|🌒 Waxing crescent moon|🌓 First quarter moon|🌔 Waxing gibbous moon|🌕 Full moon|🌖 Waning gibbous moon|🌗 Last quarter moon|🌘 Waning crescent moon|🌙 Moon|🌚 New moon face|🌛 First quarter moon face|🌜 Last quarter moon face|🌝 Full moon face
🌡️ Thermometer
☀️ Sun|🌞 Sun
🪐 Planet
⭐ Star|🌟 Glowing star
🌠 Shooting star|🌌 Milky way
☁️ Cloud|⛅ Sun behind cloud|🌤️ Sun behind small cloud|🌥️ Sun behind large cloud
⛈️ Thunderstorm|🌦️ Sun behind rain cloud|🌧️ Rain|🌨️ Snow cloud|🌩️ Thundercloud
🌪️ Tornado
🌫️ Fog
🌬️ Wind
🌀 Cyclone
🌈 Rainbow
🌂 Closed umbrella|☂️ Umbrella|☔ Umbrella
⚡ Lightning
❄️ Snowflake
☃️ Snowman|⛄ Snowman
☄️ Comet
🔥 Fire
💧 Water drop
🌊 Wave
🎃 Pumpkin
🎄 Christmas tree
🎆 Fireworks|🎇 Sparkler
🧨 Firecracker
✨ Sparkles
🎈 Balloon
🎉 Party popper
🎊 Confetti ball
🎋 Tanabata tree
🎍 Pine decoration
🎎 Japanese dolls
🎏 Carp streamer
🎐 Wind chime
🎑 Moon viewing ceremony
🧧 Red envelope
🎀 Ribbon
🎁 Present
🎗️ Reminder ribbon
🎟️ Ticket|🎫 Ticket
🎖️ Military medal|🏅 Medal|🥇 Gold medal|🥈 2nd place medal|🥉 3rd place medal
🏆 Trophy
⚽ Football
⚾ Baseball|🥎 Softball
🏀 Basketball
🏐 Volleyball
🏈 American football|🏉 Rugby football
🎾 Tennis
🥏 Flying disc
🎳 Bowling
🏏 Cricket bat
🏑 Field hockey|🏒 Ice hockey
🥍 Lacrosse
🏓 Ping pong
🏸 Badminton
🥊 Boxing glove
🥋 Karate suit
🥅 Goal net
⛳ Golf
⛸️ Ice skate
🎣 Fishing pole
🤿 Diving mask
🎽 Running shirt
🛷 Sled
🥌 Curling stone
🎯 Bullseye
🪀 Yo-yo
🪁 Kite
🎱 Pool ball
🔮 Crystal ball
🎮 Gamepad
🕹️ Joystick
🎲 Dice
🧩 Puzzle piece
🧸 Teddy bear
♠️ Spade suit|♣️ Club suit
♦️ Diamond suit
♟️ Chess pawn
🃏 Joker
🀄 Mahjong tile
🎴 Flower playing cards
🎭 Theatre masks
🖼️ Painting
🎨 Palette
🧵 Thread
🧶 Yarn
👓 Glasses|🕶️ Sunglasses
🥽 Goggles
🥼 Lab coat
🦺 Safety vest
👔 Necktie
👕 T-shirt|👚 Woman’s clothes
👖 Jeans
🧣 Scarf
🧤 Gloves
🧥 Coat
🧦 Socks
👗 Dress
👘 Kimono
🥻 Sari
🩱 Swimsuit
🩳 Shorts
👛 Purse|👝 Clutch bag
👜 Handbag
🛍️ Shopping bags
🎒 Backpack
👞 Man’s shoe
👟 Running shoe
🥾 Hiking boot
🥿 Flat shoe
👠 High-heeled shoe|👡 Woman’s sandal
🩰 Ballet shoes
👢 Boot
👑 Crown
👒 Sun hat
🎩 Top hat
🎓 Graduation cap
🧢 Cap
⛑️ Rescue helmet
📿 Prayer beads
💄 Lipstick
💍 Ring
💎 Gem
🔇 Muted speaker|🔈 Speaker low volume|🔉 Speaker medium volume|🔊 Speaker
📢 Loudspeaker|📣 Megaphone
📯 Postal horn
🔔 Bell|🔕 Bell with slash
🎼 Musical score
🎵 Musical note|🎶 Musical notes
🎙️ Studio microphone|🎤 Microphone
🎚️ Level slider
🎛️ Control knobs
🎧 Headphones
📻 Radio
🎷 Saxophone
🎺 Trumpet
🎸 Guitar
🎹 Piano
🎻 Violin
🪕 Banjo
🥁 Drum
📱 Mobile phone|📲 Mobile phone with arrow
☎️ Telephone|📞 Telephone receiver
📟 Pager
📠 Fax machine
🔋 Battery
🔌 Electric plug
💻 Laptop|🖥️ Desktop computer
🖨️ Printer
⌨️ Keyboard
🖱️ Computer mouse
🖲️ Trackball
💽 Computer disk|💿 Optical disk|📀 Dvd
💾 Floppy disk
🧮 Abacus
🎥 Movie camera|📽️ Film projector|📹 Video camera
🎞️ Film frames
🎬 Clapper board
📺 Television
📷 Camera|📸 Camera with flash
📼 Videocassette
🔍 Magnifying glass|🔎 Magnifying glass
🕯️ Candle
💡 Light bulb
🔦 Flashlight
🏮 Lantern
🪔 Diya lamp
📔 Notebook|📕 Closed book|📗 Green book|📘 Blue book|📙 Orange book|📓 Notebook|📒 Ledger
📖 Open book
📚 Books
📃 Page with curl|📄 Page facing up|📑 Bookmark tabs|🧾 Receipt|🗒️ Spiral notepad
📜 Scroll
📰 Newspaper|🗞️ Rolled-up newspaper
🔖 Bookmark
🏷️ Label
💰 Money bag
💴 Yen banknote|💵 Dollar banknote|💶 Euro banknote|💷 Pound banknote|💸 Money with wings
💳 Credit card
💹 Chart increasing|📈 Rising chart|📉 Chart decreasing
📤 Outbox tray|📥 Inbox tray
📦 Package
📫 Closed mailbox|📪 Closed mailbox|📬 Mailbox|📭 Open mailbox
📮 Postbox
🗳️ Ballot box
✏️ Pencil
✒️ Black nib|🖋️ Fountain pen|🖊️ Pen
🖌️ Paintbrush
🖍️ Crayon
📝 Memo
💼 Briefcase
📁 File folder|📂 Open file folder|🗂️ Card index dividers
📅 Calendar|📆 Tear-off calendar|🗓️ Spiral calendar
📇 Card index
📊 Bar chart
📋 Clipboard
📌 Pushpin|📍 Round pushpin
📎 Paperclip|🖇️ Linked paperclips
📏 Ruler
📐 Set square
✂️ Scissors
🗃️ Card file box
🗄️ File cabinet
🗑️ Wastebasket
🔒 Lock|🔓 Unlocked|🔏 Locked with pen|🔐 Locked with key
🔑 Key|🗝️ Old key
🔨 Hammer|⚒️ Hammer and pick|🛠️ Tools
🪓 Axe
⛏️ Pickaxe
⚔️ Swords
🏹 Bow and arrow
🛡️ Shield
🔧 Wrench
🔩 Nut and bolt
⚙️ Gear
🗜️ Clamp
⚖️ Scales
🦯 White cane
🔗 Link|⛓️ Chains
🧰 Toolbox
🧲 Magnet
⚗️ Flask
🧪 Test tube
🧫 Petri dish
🧬 DNA
🔬 Microscope
🔭 Telescope
📡 Radio dish
🩹 Bandage
🩺 Stethoscope
🚪 Door
🛋️ Sofa
🪑 Chair
🚽 Toilet
🚿 Shower
🪒 Razor
🧴 Lotion
🧷 Safety pin
🧹 Broom
🧺 Basket
🧻 Toilet roll
🧼 Soap
🧽 Sponge
🧯 Fire extinguisher
🛒 Shopping cart
🧿 Nazar amulet
🗿 Moai
🏧 ATM sign|🚮 Litter in bin sign|🚰 Potable water|♿ Wheelchair symbol|🚹 Men’s room|🚺 Women’s room|🚻 Restroom|🚼 Baby symbol|🚾 Water closet|🛂 Passport control|🛃 Customs|🛄 Baggage claim|🛅 Left luggage
⚠️ Warning
🚸 Children crossing
⛔ No entry|🚫 Prohibited|🚳 No bicycles|🚭 No smoking|🚯 No littering|🚱 Non-potable water|🚷 No pedestrians|📵 No mobile phones
☢️ Radioactive|☣️ Biohazard
⬆️ Up arrow|↗️ Up-right arrow|➡️ Right arrow|↘️ Down-right arrow|⬇️ Down arrow|↙️ Down-left arrow|⬅️ Left arrow|↖️ Up-left arrow|↕️ Up-down arrow|↔️ Left-right arrow|↩️ Right arrow curving left|↪️ Left arrow curving right|⤴️ Right arrow curving up|⤵️ Right arrow curving down|🔃 Clockwise vertical|🔄 Counterclockwise arrows|🔙 BACK arrow|🔚 END arrow|🔛 ON! arrow|🔜 SOON arrow|🔝 TOP arrow|🔀 Shuffle tracks button|🔁 Repeat button|🔂 Repeat single button|▶️ Play button|⏩ Fast-forward button|⏭️ Next track button|⏯️ Play or pause button|◀️ Reverse button|⏪ Fast reverse button|⏮️ Last track button|🔼 Upwards button|⏫ Fast up button|🔽 Downwards button|⏬ Fast down button|⏸️ Pause button|⏹️ Stop button|⏺️ Record button|⏏️ Eject button|🎦 Cinema|🔅 Dim button|🔆 Bright button|📶 Antenna bars|📳 Vibration mode|📴 Mobile phone off
🛐 Place of worship
⚛️ Atom
🕉️ Om
✡️ Star of David|🔯 Dotted six-pointed star
☸️ Wheel of dharma
☯️ Yin yang
✝️ Latin cross|☦️ Orthodox cross
☪️ Star and crescent
☮️ Peace symbol
🕎 Menorah
♈ Aries|♉ Taurus|♊ Gemini|♋ Cancer|♌ Leo|♍ Virgo|♎ Libra|♏ Scorpio|♐ Sagittarius|♑ Capricorn|♒ Aquarius|♓ Pisces|⛎ Ophiuchus
✖️ Multiply|❌ Cross mark|❎ Cross mark button
➕ Plus
➖ Minus
➗ Divide
♾️ Infinity
‼️ Double exclamation mark|⁉️ Exclamation question|❓ Question mark|❔ White question mark|❕ White exclamation mark|❗ Red exclamation mark
💱 Currency exchange
💲 Heavy dollar sign
⚕️ Medical symbol
♻️ Recycling
⚜️ Fleur-de-lis
🔱 Trident
📛 Name badge
🔰 Japanese symbol for
⭕ Hollow red circle
✅ Check mark button|☑️ Check box with check|✔️ Check mark
➰ Curly loop|➿ Double curly loop
〽️ Part alternation mark
✳️ Eight-spoked asterisk|✴️ Eight-pointed star|❇️ Sparkle
#️⃣ Key #|*️⃣ Key *|0️⃣ Key 0|1️⃣ Key 1|2️⃣ Key 2|3️⃣ Key 3|4️⃣ Key 4|5️⃣ Key 5|6️⃣ Key 6|7️⃣ Key 7|8️⃣ Key 8|9️⃣ Key 9|🔟 Key 10
🔠 Input latin uppercase|🔡 Input latin lowercase|🔢 Numbers|🔣 Input symbols|🔤 Letters|🅰️ A button (blood type)|🆎 AB button (blood type)|🅱️ B button (blood type)|🆑 CL button|🆒 COOL button|🆓 FREE button|ℹ️ Information|🆔 ID button|Ⓜ️ Circled M|🆕 NEW button|🆖 NG button|🅾️ O button (blood type)|🆗 OK button|🅿️ P button|🆘 SOS button|🆙 UP! button|🆚 VS button|🈁 Japanese “here” button|🈂️ Japanese “service|🈷️ Japanese “monthly|🈶 Japanese “not free|🈯 Japanese “reserved”|🉐 Japanese “bargain”|🈹 Japanese “discount”|🈚 Japanese “free|🈲 Japanese “prohibited”|🉑 Japanese “acceptable”|🈸 Japanese “application”|🈴 Japanese “passing grade”|🈳 Japanese “vacancy”|㊗️ Japanese|㊙️ Japanese “secret” button|🈺 Japanese “open for|🈵 Japanese “no vacancy”
🔴 Red circle|🟠 Orange circle|🟡 Yellow circle|🟢 Green circle|🔵 Blue circle|🟣 Purple circle|🟤 Brown circle|⚫ Black circle|⚪ White circle|🟥 Red square|🟧 Orange square|🟨 Yellow square|🟩 Green square|🟦 Blue square|🟪 Purple square|🟫 Brown square|⬛ Black large square|⬜ White large square|◼️ Black medium square|◻️ White medium square|🔶 Large orange diamond|🔷 Large blue diamond|🔸 Small orange diamond|🔹 Small blue diamond|🔺 Red triangle pointed up|🔻 Red triangle pointed|💠 Diamond with a dot|🔘 Radio button|🔳 White square button|🔲 Black square button
"""
