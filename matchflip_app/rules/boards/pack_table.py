"""The themed packs. Each has four lines:

    key | adjective | noun | two colours | card back | relatives, which fill a big board
    its emoji, the most telling first
    the words that ask for it, with "_" inside a phrase
    who gives hints | where things hide | a cry

The subjects name their packs by key. After a change to the words, run scripts/build_word_tables.py.
"""
# ruff: noqa: E501

PACKS = """
ocean|Deep-Sea|Reef|sky blue|🌊|beach sailing
🐙 🐠 🐬 🐳 🦈 🦀 🐢 🐡 🦑 🐚 🦞 🐟 🦐 🦪 🤿 🧜 🌊 ⚓ 🦦
ocean sea underwater reef coral marine aquarium fish diving scuba snorkel jellyfish seahorse starfish whale shark dolphin octopus nemo submarine aquatic deep_sea spongebob
the old turtle|among the coral|Blub, blub! Bubbles rise from a hiding place.

beach|Sandy|Shore|cyan blue|🌊|summer ocean
🏖 🐚 🦀 🏄 🌴 ☀ 🍦 🕶 🌊 ⛵ 🩱 🏐 🥥 🐬 🏊 🩳 🧴 🏝 🍉
beach seaside shore coast sand sandcastle rock_pool surf surfing seashell lifeguard pier tide bay seagull
the lifeguard|under the sand|The tide is out, and it has left a clue.

island|Tropical|Island|teal green|🌺|beach ocean
🏝 🌴 🥥 🍍 🦜 🌺 🌋 🐠 🐢 🛶 🐚 🌊 🥭 🦀 🏄 ☀ 🍌 🦎
island tropical hawaii caribbean paradise lagoon luau aloha castaway moana tahiti fiji bali jamaica shipwreck
the castaway|behind the palms|A message in a bottle has washed ashore.

river|Rippling|Pond|teal blue|💧|fishing forest
🐸 🦆 🐟 🦢 🦦 🐢 🛶 🏞 🐌 🎣 💧 🦟 🌾 🐊 🚣 🦎 🌿 🦩
pond river lake stream swamp marsh creek frog duck otter beaver waterfall wetland canal toad tadpole swan bog canoe kayak
the heron|in the reeds|Ribbit! A ripple gives something away.

fishing|Angler’s|Catch|blue teal|🌊|river ocean
🎣 🐟 🐠 🦐 🦀 🚣 🐡 🦞 🐛 ⚓ 🦑 🚤 🦈 🏞 🧢 🦪 🌅
fishing fisherman angler bait trout salmon trawler
the old angler|below the float|Something is nibbling at the line.

sailing|Seafaring|Voyage|blue sky|🌊|ocean pirates
⛵ ⚓ 🚢 🧭 🌊 🚤 🗺 🛶 🐬 🏝 🔭 🐳 🌬 🚣 🦺 🐟 🌅 🔔
sailing boat ship sailor voyage harbour harbor yacht cruise nautical navy port lighthouse ferry titanic sail regatta
the skipper|over the horizon|Ahoy! The lookout has seen something.

pirates|Pirate|Cove|red slate|🌊|sailing treasure
☠ 🦜 ⚓ 🗺 💰 ⚔ 🏝 ⛵ 🧭 💎 🗝 🔭 🦈 👑 🐙 📜 🌊 🐒 🥥
pirate buccaneer plank ahoy blackbeard kraken galleon smuggler peter_pan
the captain|below deck|Arr! X marks the spot, matey.

mermaids|Mermaid|Lagoon|teal violet|🌊|ocean
🧜 🐚 🔱 🐬 🐠 🦪 🦀 👑 🐙 🌊 💎 🐢 🐡 ✨ 🐳 🏰 🦑 🎶
mermaid merman atlantis ariel poseidon neptune pearl
the sea queen|inside a shell|A song drifts up from the deep.

jungle|Wild|Jungle|green emerald|🌿|safari island
🐒 🦜 🐅 🐍 🦍 🌴 🐸 🦥 🐆 🦋 🐊 🦧 🍌 🌺 🦎 🌿 🐘 🕷 🐜
jungle rainforest amazon monkey gorilla tiger sloth tarzan vine ape chimpanzee parrot toucan jaguar
the parrot|behind the vines|The drums carry news through the trees.

safari|Savannah|Safari|amber orange|🐾|zoo jungle
🦁 🐘 🦒 🦓 🦏 🦛 🐆 🐊 🐃 🚙 🦩 🐒 🌅 🐗 🦅 📷 🐍 🌳
safari savanna savannah africa african lion elephant giraffe zebra serengeti kenya cheetah hippo rhino lion_king madagascar
the ranger|in the long grass|Fresh tracks lead to the waterhole.

zoo|Roaring|Zoo|green teal|🐾|safari pets
🦁 🐼 🐘 🦒 🐵 🐧 🐯 🦓 🐨 🦘 🐻 🦩 🦛 🐊 🦊 🐍 🦍 🦏 🐪 🦚 🐢 🦙
zoo animal wildlife mammal creature beast menagerie zookeeper ark panda
the zookeeper|behind the fence|It is feeding time, and someone is peeking out.

farm|Barnyard|Pasture|green teal|🌾|vegetables
🐄 🐖 🐑 🐓 🚜 🐴 🐐 🦆 🐥 👩‍🌾 🌽 🌾 🥚 🦃 🐕 🥛 🐇 🌻 🥕
farm farmer barn barnyard farm_animal cow pig sheep chicken tractor countryside ranch dairy goat hen village livestock llama
the farmer|in the haystack|Cock-a-doodle-doo! Rise and find it.

forest|Mossy|Forest|emerald green|🍃|camping autumn
🌲 🦊 🦌 🦉 🍄 🐿 🦔 🐻 🌳 🐺 🐇 🌰 🦡 🍂 🦝 🐗 🐌 🌿 🐦
forest woods woodland wood tree fox deer owl squirrel hedgehog bear wolf mushroom moss grove badger raccoon
the wise owl|under the ferns|A twig snaps somewhere close by.

nature|Wild|Meadow|green sky|🍃|forest flowers
🌳 🌻 🦋 🏞 🌈 🐝 🍄 🐦 ⛰ ☀ 🌿 🦌 🌊 🐞 🍁 🐇 🌷 🐸
nature outdoors meadow wilderness landscape field valley hill scenery
the skylark|in the tall grass|The breeze has turned over a leaf.

polar|Frozen|Floe|sky cyan|❄|winter
🐧 🧊 ❄ 🐳 🏔 ⛄ 🛷 🦌 🐺 🐟 🌨 🌌 🦉 🐻 🧤 🦊 🧣 🥶
arctic antarctica antarctic polar penguin iceberg glacier igloo tundra north_pole south_pole walrus seal alaska greenland iceland aurora polar_bear ice_age northern_lights siberia
the penguin|under the ice|Brr! There are footprints in the snow.

desert|Dusty|Dunes|amber orange|☀|egypt west
🏜 🐪 🌵 🦂 🐍 ☀ 🦎 🌴 ⛺ 🦅 💧 🥵 🕷 🧭 🌅 🦴 🏺 🦊
desert sahara dune oasis camel cactus mirage arizona nomad drought
the camel driver|beyond the dunes|That is no mirage.

mountains|Alpine|Summit|slate sky|☁|camping forest
🏔 🧗 🥾 🦅 🐐 🌲 🎒 🧭 ⛺ 🚠 🌄 🗺 🏞 ❄ 🐻 🚵 🦌 ⛷
mountain hiking hike climbing alps everest summit trek trail himalaya peak cliff switzerland nepal canyon
the mountain guide|over the ridge|An echo comes back with the answer.

volcano|Fiery|Volcano|red orange|🔥|mining
🌋 🔥 💥 ⛰ 💨 🌡 ♨ ☄ 💎 🏝 ⚡ 🌫 🦎 ⛑ ⚠ 🥵
volcano lava magma eruption earthquake crater pompeii geyser volcanic
the geologist|under the ash|The ground rumbles beneath one card.

birds|Feathered|Flock|sky teal|☁|forest
🦜 🦉 🦅 🦩 🦚 🦢 🦆 🐧 🐦 🕊 🐓 🐣 🦃 🥚 🌳 🐛 🎶 🔭
bird feather nest birdwatching aviary eagle flamingo peacock robin sparrow pigeon crow hummingbird songbird
a little bird|in the nest|Tweet, tweet! The news is all over the treetops.

bugs|Buzzing|Bugs|lime green|🍃|garden
🐞 🦋 🐝 🐜 🐛 🦗 🕷 🐌 🦟 🦂 🕸 🍃 🌼 🔍 🍯 🍄 🌿 🌻
bug insect butterfly beetle ant spider minibeast caterpillar ladybug ladybird creepy_crawly moth worm dragonfly snail firefly
the ladybird|under a leaf|The ants have marched off in a line.

bees|Honey|Hive|amber yellow|✨|flowers bugs
🐝 🍯 🌻 🌼 🌷 👑 🌸 🐻 🦋 ☀ 🌺 🌳 🐞 🍀 🕯 🌹
bee honey hive beekeeper bumblebee pollen pooh wasp
the queen bee|deep in the hive|Bzzz! A waggle dance shows the way.

reptiles|Scaly|Swamp|green lime|🌿|jungle desert
🐍 🦎 🐊 🐢 🐸 🦖 🥚 🦕 🐉 🦗 🌵 🌿 ☀ 🌴
reptile snake lizard crocodile alligator turtle tortoise amphibian gecko chameleon iguana cobra
the gecko|under a warm rock|Sssomething slithered this way.

dinosaurs|Prehistoric|Valley|green teal|🌿|reptiles volcano
🦖 🦕 🌋 🥚 🦴 ☄ 🌿 👣 🐊 🌴 🦷 🦎 🐢 ⛏ 🍖 🐚 🌲 🦈
dinosaur dino jurassic prehistoric fossil rex triceratops raptor paleontology cretaceous stegosaurus godzilla extinct
the fossil hunter|under the rocks|Stomp, stomp! Those footprints are fresh.

cats|Purring|Cats|orange pink|🐾|pets
🐱 🧶 🐟 🐭 🥛 🐾 📦 💤 🐦 🛋 🧺 🔔 🦁 🐯 🎀 🐆 🦋 🥣
cat kitten kitty feline meow purr tabby garfield
the cat|under the sofa|Meow. A tail twitches toward one card.

dogs|Waggy|Pups|amber blue|🐾|pets park
🐶 🦴 🐩 🎾 🐾 🥏 🥣 🌳 🥩 🐿 🏠 🧸 🛁 🐺 👟 🎀 🚶 🏅
dog puppy pup doggy canine woof poodle labrador kennel corgi dachshund paw_patrol bluey terrier husky
the puppy|in the flower bed|Woof! That nose has found a scent.

pets|Cuddly|Pets|pink amber|🐾|cats dogs
🐶 🐱 🐹 🐰 🐠 🦜 🐢 🐭 🐩 🦴 🦎 🐾 🧶 🦔 🐴 🐍 🥕 🎾
pet vet hamster guinea_pig goldfish mouse mice veterinarian rat
the vet|behind the basket|A pair of whiskers pokes out.

horses|Galloping|Stables|amber red|🌾|farm
🐴 🏇 🥕 🍎 🌾 🦄 👢 🏆 🤠 🎠 🦓 🏵 🌳 🧹 🏅 🐕
horse pony stable equestrian riding jockey derby foal donkey
the stable hand|under the straw|Clip-clop! Follow the hoofprints.

cute|Fluffy|Friends|pink violet|💕|pets
🐰 🐼 🐥 🐨 🐱 🐶 🐹 🧸 🦄 🦔 🦦 🌸 🎀 🐧 🍓 🌈 🧁 🐑
cute kawaii fluffy adorable cuddly baby_animal plush hello_kitty
the smallest bunny|under the blanket|Aww. Someone is bad at hiding.

rabbits|Hopping|Burrow|pink violet|🍀|spring
🐰 🥕 🥬 🌷 🍀 🌼 🕳 🌱 🧺 🐾 🌿 🍓 🦋 🥚
rabbit bunny hare burrow
the rabbit|down the burrow|Two long ears stick up from the grass.

garden|Blooming|Garden|green teal|🍃|flowers vegetables
🌻 🌷 🌱 🐝 🦋 🌹 🐌 🥕 🐞 🌳 🍅 👩‍🌾 💧 🧤 🐛 🏡 👒 🍓 ⛲
garden gardening gardener backyard greenhouse allotment lawn seed yard gnome
the gardener|behind the flowerpots|Something has sprouted overnight.

flowers|Petal|Bouquet|pink fuchsia|🍃|plants garden
🌹 🌻 🌷 🌸 🌺 🌼 💐 🐝 🦋 🌱 🌿 🍀 🐞 🏺 ☀ 💧 🎀 🌾
flower floral blossom bloom rose tulip florist bouquet petal daisy orchid sunflower lily lavender
the florist|among the petals|Follow your nose. Something smells sweet.

plants|Leafy|Greenhouse|emerald lime|💧|flowers
🌵 🌱 🌿 🌴 🌳 🌲 🍀 🌻 🍁 🎋 🌾 🌷 🍃 🌺 🍄 🌹 ☀ 💧
plant botany botanical leaf houseplant herb succulent fern bamboo photosynthesis
the botanist|behind the leaves|A tendril curls toward one card.

weather|Changeable|Skies|sky slate|🌀|storm
☀ 🌧 🌈 ⚡ ❄ 🌪 ☁ ☔ 🌬 🌡 🌫 💧 ⛄ 🌀 🧊 🌊 🔥 🪁
weather forecast sky cloud climate season wind meteorology rainbow fog windy
the forecaster|behind a cloud|The outlook is bright, with a chance of pairs.

storm|Stormy|Tempest|slate indigo|☁|weather rain
⛈ ⚡ 🌪 ☔ 🌬 🌊 🌀 ☁ 💧 🔦 🌫 🕯 🧥 💨 🌈 🍃
storm thunder thunderstorm lightning hurricane tornado stormy typhoon tempest flood cyclone
the storm chaser|in the eye of the storm|A flash of lightning shows it all.

rain|Rainy|Puddles|blue slate|💧|weather cosy
☔ 🌧 👢 🌈 💧 🧥 🐸 🐌 ☁ 🦆 ☕ ⚡ 🌬 📚 🧩 🌫
rain rainy puddle drizzle monsoon umbrella wet raindrop
the duck|under the umbrella|Drip, drop. Look where the ripples start.

spring|Springtime|Meadow|lime emerald|🌱|flowers easter
🌷 🌸 🐣 🐰 🦋 🐝 🌱 🐑 🌈 🌼 🌦 🐞 🐦 🪁 ☔ 🐸 ☀ 🥚
spring springtime april lamb
the first swallow|among the buds|The thaw has uncovered something.

summer|Sunny|Summer|orange sky|☀|beach
☀ 🍦 🍉 🏖 🕶 🏊 🌻 🩳 🍧 🏄 🥤 ⛺ 👒 🌴 🍓 🪁 ⛵ 🩱
summer sunny sunshine heatwave summertime july august hot sun
the ice cream seller|in the shade|You are getting warmer!

autumn|Golden|Autumn|orange red|🍂|forest harvest
🍁 🍂 🎃 🌰 🍄 🍎 🐿 🦔 🧣 🌽 ☕ 🥧 🦉 🌧 👢 🦊 🍐 🌬
autumn fall october november september acorn leaves foliage
the squirrel|under the leaves|A gust has blown the leaves aside.

winter|Frosty|Winter|sky indigo|❄|skiing polar
⛄ ❄ 🧣 🧤 🛷 ⛸ ⛷ ☕ 🧊 🌲 🧥 🌨 🏂 🔥 🧦 🏔 🐧 🦌
winter snow snowy snowman frost cold ice frozen blizzard snowflake january december icy snowball elsa
the snowman|under the snowdrift|Jack Frost has drawn a map on the window.

night|Moonlit|Night|indigo slate|✨|bedtime space
🌙 ⭐ 🦉 🦇 🌌 🌃 🕯 🔦 🐺 💤 🔭 🦔 🦝 🕛 🛏 🦊 ☄ 🏮
night midnight nocturnal moonlight dark evening twilight dusk starry nighttime shadow
the night owl|in the shadows|A moonbeam falls on one card.

eco|Evergreen|Planet|emerald sky|🍃|nature
🌍 ♻ 🌱 🌳 🚲 ☀ 💧 🐝 🌬 🐢 🔋 🐳 💡 🐼 🌊 🗑 🌻 🚆
environment recycling eco earth sustainability ecology climate_change conservation renewable pollution earth_day global_warming solar
the tree planter|in the recycling|Nothing is wasted, not even a miss.

elements|Elemental|Forces|red blue|✨|weather
🔥 💧 🌪 ⛰ ⚡ ❄ 🌊 🌱 🌋 🌬 ☀ 🌙 💎 🧊 ☁ 🌍
element elemental fire water avatar flame
the keeper of the flame|between fire and water|Earth, air, fire and water all agree.

space|Cosmic|Orbit|indigo violet|✨|aliens
🚀 🪐 👩‍🚀 🌙 ⭐ 🛰 ☄ 🌍 🔭 👽 🛸 🌌 ☀ 📡 🤖 👾 🕳 ✨
space galaxy planet astronaut rocket moon mars universe cosmos star astronomy nasa orbit solar_system cosmic jupiter saturn nebula comet lunar spaceship black_hole outer_space stargazing asteroid
mission control|behind the moon|Three, two, one… we have a signal!

aliens|Galactic|Invasion|violet indigo|✨|space robots
👽 🛸 🚀 🤖 🪐 👾 🌌 🛰 ☄ 👩‍🚀 ⭐ 📡 💥 🖖 🌙 ⚡ 🦾 🔭
alien ufo sci_fi scifi science_fiction martian extraterrestrial star_wars star_trek jedi intergalactic starship among_us
the visitor|aboard the mothership|Greetings, earthling. We bring a clue.

robots|Robotic|Workshop|slate cyan|⚡|computers
🤖 🦾 ⚙ 🔋 🔧 🔩 🔌 🦿 💡 📡 💻 🧲 🕹 ⚡ 🛰 🧠 🏭 🎛
robot android cyborg ai robotics machine mech future futuristic cyberpunk transformers artificial_intelligence droid
the robot|in the circuits|Beep boop. Scan complete.

computers|Digital|Network|blue cyan|🌐|gaming robots
💻 ⌨ 🖱 💾 📱 👩‍💻 🔌 🖨 🎧 🐛 🤖 🌐 💿 🔋 ⚙ 🔒 📡 📧
computer technology tech programming coding code internet software hacker laptop gadget digital developer electronics programmer phone cyber data online python
the programmer|in the cache|Search finished: one result found.

science|Bubbling|Laboratory|teal violet|⚛|biology space
🧪 🔬 🧬 ⚗ 👩‍🔬 🥽 🥼 🧲 🧫 ⚛ 🔭 💡 🦠 🧠 🌡 ⚡ 💥 🔋
science scientist lab laboratory chemistry physics experiment atom research molecule quantum einstein chemical stem
the professor|under the microscope|Eureka! The results are in.

inventions|Clockwork|Inventions|amber slate|⚙|tools science
💡 ⚙ 🕰 🚂 🔭 ☎ 🔧 🧲 📷 ✈ 🔋 📻 🧭 🎩 🔩 🗝 🥽 🚲
invention inventor steampunk engineering engineer clockwork electricity gear factory industrial contraption energy
the inventor|among the cogs|Click, whirr, ding! The machine has an idea.

biology|Living|Body|rose violet|🧬|hospital
🧠 ❤ 🦴 👁 👂 👃 🦷 💪 🦶 ✋ 👄 🦵 🧬 💀 🦠 🔬 🩺 🧫
body anatomy biology human brain sense organ cell germ bacteria virus genetics
the brain|on the tip of your tongue|You can feel it in your bones.

hospital|Healing|Hospital|teal blue|➕|biology
🏥 👩‍⚕ 🩺 🚑 🩹 🌡 😷 🦴 🛏 🥼 🦽 🔬 ❤ 📋 🦠 🧼 💐 🦷
hospital doctor nurse medical medicine health clinic ambulance surgeon sick first_aid pharmacy flu paramedic
the doctor|behind the curtain|The X-ray shows it clearly.

teeth|Sparkling|Smile|cyan blue|✨|hospital
🦷 😁 👩‍⚕ 👄 🧚 🍭 🍎 💺 🥛 🥼 ✨ 💧 🧵 🍬 🔦
dentist tooth teeth dental toothbrush tooth_fairy braces
the tooth fairy|under the pillow|Open wide, and say “aha”!

maths|Clever|Numbers|blue violet|♾|school
🧮 📐 ➕ ➗ 🔢 📏 ✖ ➖ 📊 ♾ 🎲 ✏ 🔺 💯 🧠 📈 ⚖ 🥧
math maths mathematics number geometry algebra counting arithmetic calculus fraction statistics shape
the mathematician|between the brackets|It all adds up.

school|Bright|School|blue amber|✏|maths books
🎒 ✏ 📚 🏫 👩‍🏫 📏 🚌 🖍 🍎 ✂ 🎓 🧮 📓 🔔 🌍 🎨 🔬 📝
school classroom teacher student homework class lesson kindergarten education exam study university college graduation stationery learn preschool
the teacher|at the back of the class|Pencils down, and eyes to the front.

books|Storybook|Library|amber rose|🔖|school fairytale
📚 📖 🔖 👓 🖋 📜 📕 🕯 ☕ 🦉 📰 🐛 ✏ 🛋 💡 🤫 🏛 🔍
book library reading writing story novel poetry author writer literature bookshop bookstore poem librarian
the librarian|between the pages|Shh! Someone has left a bookmark.

office|Busy|Office|slate blue|📎|computers
💼 💻 📎 ☕ 📊 🖨 📅 📁 ☎ 👔 🖊 🏢 📌 📧 👩‍💼 📈 🗄 ⏰
office work business meeting desk boss corporate startup coworker deadline paperwork spreadsheet marketing email
the boss|in the filing cabinet|This meeting could have been a hint.

jobs|Working|Crew|blue orange|⭐|office
👩‍🚒 👨‍🍳 👩‍⚕ 👮 👩‍🏫 👨‍🌾 👩‍🚀 👷 👩‍🔬 👨‍🎨 👩‍✈ 👨‍🔧 🕵 👩‍⚖ 👨‍🎤 👩‍💻 👨‍🏭 💂
job profession career occupation worker people community
the apprentice|in the staff room|Many hands make light work.

money|Golden|Bank|emerald cyan|💲|treasure office
💰 💵 🏦 💳 📈 💎 🐷 👛 🧾 🔒 💼 🧮 🤑 🏧 👑 ⚖ 🔑 📊
money bank finance rich cash economy stock millionaire investing tax accounting crypto coin bitcoin luxury
the banker|in the vault|Here is a tip, free of charge.

post|Airmail|Post Office|red blue|✉|office
✉ 📦 📮 📬 🚚 🏤 🖋 🏷 🕊 🚲 📯 ✈ 📜 🎁 🐕 📰
mail post postman letter delivery parcel post_office stamp postcard
the postie|in the mailbag|Special delivery for you!

building|Hard-Hat|Building Site|amber slate|⚠|tools
🏗 👷 🧱 🚧 🔨 🚜 🦺 🚛 🔧 🔩 📐 🧰 🏠 ⛏ 🏢 🪓 📏 ⚙
construction builder building digger crane bulldozer architecture architect excavator lego brick renovation
the site manager|behind the scaffolding|It is all there on the blueprint.

tools|Handy|Toolshed|orange slate|⚙|building
🔨 🔧 🔩 🧰 🪓 ⛏ 🗜 📏 ⚙ 🔦 ✂ 🖌 🥽 🧤 👨‍🔧 🔌 🧲 📐
tool workshop diy repair carpenter garage mechanic hardware woodworking plumber handyman blacksmith shed
the mechanic|at the bottom of the toolbox|Measure twice, flip once.

mining|Glittering|Mine|slate emerald|✨|treasure
⛏ 💎 🧱 🔦 🦇 🕷 🧨 ⛰ 🪓 🕳 💰 👷 🧟 🔥 ⚔ 🛤 🍄 💀
mine rocks mining cave miner minecraft underground cavern geology mineral crystal tunnel dwarf terraria
the miner|down the shaft|Something glints in the lamplight.

firefighters|Blazing|Fire Station|red orange|🔥|police
🚒 👩‍🚒 🧯 🔥 🚨 ⛑ 💧 🪓 🚑 🚁 🔔 🐕 🐈 📞 🧤 👢 🦺 💨
firefighter fireman fire_station fire_engine fire_truck rescue emergency firemen
the fire chief|up the ladder|Nee-naw! Help is on its way.

police|Undercover|Patrol|blue slate|⭐|detective
👮 🚓 🚨 🕵 🔦 🐕 🔒 ⚖ 🚁 🍩 💰 🏍 📻 🚧 👩‍⚖ 🔑 👣 🚦
police cop robber law jail prison court lawyer judge thief heist robbery
the sergeant|behind the tape|A witness has come forward.

detective|Mysterious|Case|slate amber|❓|police
🕵 🔍 👣 🗝 🔦 🕯 📜 🎩 💼 🔒 📷 🧩 ✉ 💎 🕰 🕶 🚓 🧤
detective mystery spy sherlock clue crime secret agent noir murder investigation escape_room james_bond whodunit scooby
the inspector|behind the bookcase|Elementary! The evidence is plain.

city|Downtown|City|slate indigo|✨|vehicles shopping
🏙 🚕 🚇 🚦 🏢 🚌 🌉 ☕ 🏪 🚲 🏛 🚓 ⛲ 🏟 🛍 🕊 🏗 🛴
city town urban downtown street skyscraper metropolis neighbourhood neighborhood subway
the taxi driver|round the corner|Word on the street travels fast.

vehicles|Rush-Hour|Traffic|red blue|🛣|cars
🚗 🚌 🚂 ✈ 🚲 🚒 🚜 🚁 🏍 🚚 ⛵ 🚕 🚑 🛴 🚓 🚢 🚀 🛵 🏎
vehicle transport transportation traffic truck bus wheel commute lorry
the driver|at the next junction|Beep beep! Turn here.

cars|Turbo|Speedway|red slate|💨|vehicles
🏎 🚗 🏍 ⛽ 🏆 🚦 🔧 🛣 ⏱ 🚕 🚓 🛢 💨 👨‍🔧 🚚 🥇 🔑 🚧
car racing race formula motor driving rally nascar motorcycle f1 speed kart motorbike ferrari hot_wheels monster_truck
the pit crew|round the next bend|The radio crackles on the last lap.

trains|Express|Railway|emerald cyan|💨|travel
🚂 🚄 🚃 🚉 🛤 🎫 🧳 🚦 🕰 🌉 💺 🚟 🗺 💨 ⛰ 🔔 📦 ☕
train railway railroad locomotive station metro tram rail
the conductor|in the last carriage|All aboard! Next stop: a pair.

flight|Soaring|Skies|sky blue|☁|birds travel
✈ 🚁 🦅 🪁 🚀 🎈 🪂 🦋 🐝 🛸 🦇 🕊 👩‍✈ ☁ 🦉 🛰 🦜 🧚
fly flying flight air_balloon airplane plane aviation pilot aircraft wing helicopter air jet aeroplane skydiving
the pilot|above the clouds|This is your captain speaking.

travel|Globetrotting|Holiday|sky orange|🌐|beach landmarks
✈ 🧳 🗺 📷 🏖 🏨 🎫 🌍 🕶 🚆 🧭 🛳 🎒 🌴 🚕 🛂 🗽 🛎
travel holiday vacation trip airport tourist journey hotel tour passport abroad backpacking suitcase
the tour guide|in the suitcase|A postcard has come: wish you were here!

roadtrip|Open-Road|Road Trip|orange sky|☀|travel cars
🚗 🛣 ⛽ 🗺 🚐 🌵 📷 🍔 🏕 🧳 📻 🌄 🕶 🥤 🏨 🧭 🏜 🚦
road_trip road highway roadtrip camper caravan motel van
the map reader|in the glovebox|Are we there yet? Very nearly.

landmarks|Wondrous|World|blue emerald|🌐|travel
🗽 🗼 🗿 🏰 🏯 🕌 🏛 🗻 🌉 ⛩ 🛕 🌍 🎡 🗺 🏟 🌋 ⛪ 🏜
landmark world geography monument wonder country continent europe sightseeing globe map
the mapmaker|off the edge of the map|The compass needle swings round.

camping|Campfire|Tales|emerald cyan|🌲|forest mountains
⛺ 🔥 🔦 🌲 🎒 🧭 🥾 🛶 🐻 🎣 🌌 🌭 🗺 🦉 🪓 🦟 🎸 🌙
camping camp campfire tent scout bonfire cabin survival summer_camp marshmallow
the scout leader|behind the tent|Gather round. The fire has a tale to tell.

treasure|Lost|Treasure|amber red|✨|pirates jungle
💎 🗺 💰 🗝 🧭 👑 🏺 📜 🔦 🗿 💍 🛕 ⛏ 🐍 💀 🕸 🎒 🏆
treasure adventure explorer quest expedition archaeology ruin temple gold jewel indiana_jones tomb_raider relic gem explore aztec maya diamond jewelry jewellery
the explorer|behind the secret door|The old map was right after all.

park|Leafy|Playground|green sky|🍃|picnic
🌳 🪁 ⛲ 🦆 🐿 🐕 ⚽ 🚲 🛴 🍦 🥏 🌷 🧺 🛹 🎈 🏃 ☀ 🕊
park playground walk recess stroll hide_and_seek
the park keeper|behind the bench|Ready or not, here it comes!

britain|Royal|London|red blue|☁|tea
💂 👑 ☕ 🚌 ☔ 🏰 🎡 ☎ 🚇 🕰 📮 🌉 🎩 🚕 ⚽ 🏏 🍟 🌹
london england britain british uk english scotland wales oxford edinburgh
the palace guard|down the Tube|Mind the gap, and mind this too.

ireland|Lucky|Ireland|green emerald|✨|britain
☘ 🌈 🎻 💰 🎩 🐑 🏰 🥔 💚 🧚 🌧 💃 🍲 🧝 🌊 🎲
ireland irish leprechaun patrick luck lucky shamrock dublin celtic
the leprechaun|at the rainbow’s end|Your luck is about to turn.

france|Parisian|Boulevard|blue rose|⚜|bakery art
🥐 🥖 🗼 🧀 🎨 ☕ 🐌 🍇 🚲 🖼 ⚜ 🏰 🌹 👗 👨‍🍳 🍰 🥞 🐓
paris france french eiffel louvre bistro provence
the waiter|behind the café|Voilà! A little clue, on the house.

italy|Italian|Piazza|green teal|🌿|pizza
🍕 🍝 🛵 🏛 🍨 🍅 ☕ 🍇 🧀 ⛲ 🎭 🍋 🛶 🏎 🎨 🌋 ⚽ 🎻
italy italian venice tuscany naples florence sicily milan
Nonna|across the piazza|Mamma mia, it was there all along!

spain|Flamenco|Plaza|red amber|☀|beach
💃 🥘 🎸 🐂 🍊 ☀ ⚽ 🍅 🏰 🌹 🦐 🏖 🍇 🎨 ⛪ 😴
spain spanish flamenco madrid barcelona tapas portugal
the guitarist|across the plaza|¡Olé! A stamp of the heel shows where.

germany|Storybook|Alps|amber slate|🌲|mountains
🥨 🏰 🌭 🌲 🏔 🧀 🚗 ⚽ 🕰 🎻 🍫 🐄 🥔 🌷 🚲 🎄
germany german bavaria berlin austria oktoberfest munich vienna
the clockmaker|inside the cuckoo clock|Cuckoo! It is time for a clue.

usa|Star-Spangled|America|blue red|⭐|city fastfood
🗽 🦅 🍔 ⚾ 🏈 🌭 🚕 🤠 🎆 🏙 🥧 🎬 🌉 🏀 💵 🌵 🚀 🍕
america usa american new_york nyc manhattan california chicago washington united_states independence
the park ranger|down Main Street|Step right up, the answer is coast to coast.

canada|Maple|North|red rose|❄|forest winter
🍁 🏒 🦌 🐻 🥞 🌲 🛶 🏔 ❄ 🐺 🐟 🥌 🦆 🏞 ⛸ 🐳
canada canadian moose toronto maple vancouver lumberjack
the moose|beyond the pines|Sorry to interrupt, but here is a clue.

mexico|Fiesta|Mercado|fuchsia orange|🌺|desert
🌮 🌯 🌶 🥑 🌵 🎺 🌽 💃 🎸 💀 🎉 🦎 ☀ 🍅 🌼 🍫 🦅 🤼
mexico mexican taco fiesta burrito mariachi salsa nacho cinco guacamole
the mariachi|inside the piñata|¡Ándale! Give it one more swing.

brazil|Samba|Carnival|green teal|✨|jungle
💃 🥁 🦜 ⚽ 🎭 🌴 🏖 🎺 🐆 🥥 🎉 ☕ 🦥 🍍 🦙 🦚
brazil rio samba brazilian mardi_gras south_america peru argentina latin colombia
the drummer|in the parade|Follow the beat of the drums.

japan|Blossom|Japan|rose indigo|🌸|sushi ninjas
🍣 🗻 ⛩ 🌸 🏯 👘 🍜 🚅 🍵 🎏 🍙 🏮 🗼 🎎 🍱 🍡 🎋 🥋
japan japanese tokyo kyoto anime manga sakura osaka ghibli cherry_blossom origami
the tea master|behind the paper screen|A falling petal points the way.

china|Lantern|Festival|red amber|✨|noodles
🐉 🏮 🧧 🐼 🥟 🧨 🥢 🍵 🥮 🎋 🍜 🎆 🍊 🀄 🐅 🍚 🏓 ☯
china chinese beijing lunar_new chinese_new shanghai lantern mulan hong_kong asia
the dragon dancer|behind the lanterns|Good fortune is just one card away.

india|Spiced|India|orange fuchsia|✨|jungle
🪔 🐘 🍛 🥻 🛕 🦚 🐅 🛺 🕌 🏏 🥭 🌼 🌶 🧘 🎆 ☕ 🐄 💃
india indian bollywood mumbai delhi curry holi taj
the chai seller|in the bazaar|The peacock has fanned out a clue.

australia|Sunburnt|Outback|orange rose|☀|desert beach
🦘 🐨 🐊 🏄 🕷 🐍 🏜 🦜 🦈 🦎 🐑 ☀ 🏏 🐠 🌏 🏉 🚙 🥝
australia australian outback kangaroo koala sydney aussie new_zealand wombat platypus
the kookaburra|up a gum tree|G’day! No worries, here is a clue.

arabia|Moonlit|Bazaar|violet amber|✨|desert
🧞 🐪 🕌 🪔 🏺 🌙 💎 🏜 🌴 🐍 🧆 🧿 💰 🐒 🍵 ⭐ 👳 🐅
aladdin genie arabian bazaar morocco dubai persia arabia sultan istanbul middle_east
the genie|inside the lamp|Your wish is granted.

egypt|Pharaoh’s|Tomb|amber red|☀|desert treasure
🐪 🏺 🔺 🐈 🐊 🐍 🏜 📜 👑 ☀ 👁 🦂 🌴 🦅 💎 ⛵ 🦛 🌾
egypt egyptian pyramid pharaoh mummy nile sphinx cleopatra tutankhamun hieroglyph cairo ancient_egypt
the sphinx|inside the pyramid|The hieroglyphs spell it out.

olympus|Mythic|Olympus|blue amber|🌿|history
🏛 ⚡ 🔱 🏺 🦉 🛡 🏹 🌿 ⚔ 🍇 🐍 🐎 📜 🦅 🎭 🔥 👑 ⛵
greek greece mythology myth rome roman zeus gladiator olympus athens hercules god odyssey sparta ancient_greece ancient_rome percy_jackson philosophy
the oracle|behind the columns|The oracle has spoken.

history|Ancient|Museum|amber slate|⌛|olympus knights
🏛 🏺 📜 🗿 👑 🦴 ⚔ 🏰 🖼 ⌛ 🦖 🗺 🛡 🕯 🚂 🗝 🎩 ⛵
history museum ancient historical antique victorian past civilization empire renaissance
the curator|in the archive|History repeats itself, and so do cards.

stoneage|Stone-Age|Cave|amber slate|👣|dinosaurs
🔥 🦴 🐘 🍖 🪓 🏹 ⛰ 👣 🐅 🐺 🦌 🐂 🌋 ✋ 🗿 🐟
caveman stone_age mammoth neanderthal cavemen flintstones
the cave painter|at the back of the cave|Ug! It is painted on the wall.

vikings|Viking|Saga|slate red|🌊|knights sailing
🪓 🛡 ⛵ ⚔ 🐉 🧔 🌊 🐺 ⚡ 🔨 🍖 🏔 🔥 📯 ❄ 🐟 🦅 💰
viking norse thor odin valhalla norway fjord scandinavia longship sweden denmark
the skald|across the fjord|The runes have been cast.

knights|Medieval|Castle|slate red|⚜|fantasy royal
🏰 ⚔ 🛡 🐉 👑 🐎 🏹 👸 📜 🧙 🗝 🔥 📯 🍗 🕯 🃏 💰 🦅
knight castle medieval sword camelot armour armor joust middle_ages kingdom arthur robin_hood battle warrior war fortress archery
the herald|in the tallest tower|Hear ye, hear ye!

royal|Royal|Palace|violet amber|⚜|fairytale knights
👑 👸 🏰 💎 👗 💍 👠 🐎 🌹 💂 📯 🎂 🎻 🦢 ⛲ 🎀 📜 🦁
princess prince king queen royal palace royalty crown throne cinderella
the royal butler|behind the throne|By royal decree, you shall have a clue.

fairytale|Enchanted|Tale|violet pink|✨|fantasy royal
🧚 🏰 👸 🐸 🦄 🐉 🍎 👠 🐺 🧙 🍄 👑 🌹 📖 🧜 🎃 🦢 🧝
fairy fairytale fairy_tale enchanted disney pixie once_upon rapunzel snow_white fable shrek
the fairy godmother|in the enchanted wood|Once upon a time, there was a clue.

wonderland|Curious|Wonderland|fuchsia violet|♦|tea fairytale
🐇 🎩 ☕ 🃏 🍄 🐱 ⏱ 🌹 🗝 🐛 👑 ♥ 🦩 🍰 🚪 ♟ 🕳 🐭
wonderland alice hatter
the White Rabbit|down the rabbit hole|Curiouser and curiouser!

fantasy|Legendary|Quest|violet indigo|✨|magic knights
🐉 🧙 🧝 ⚔ 🏰 🦄 🔮 🛡 🏹 💎 📜 👹 💍 🗺 🧚 🎲 🔥 🗝
fantasy dragon elf elves dungeon hobbit legend mythical rpg dnd tolkien zelda narnia goblin orc troll lord_rings game_thrones phoenix
the old wizard|in the dragon’s hoard|The prophecy is coming true.

magic|Spellbound|Academy|violet indigo|✨|fantasy halloween
🧙 🔮 🧹 🦉 ⚗ 📜 ✨ 🎩 🐈 🕯 🐸 📖 🏰 ⚡ 🐉 🌙 🗝 🧪
magic wizard witch spell potion magical sorcerer harry_potter hogwarts magician wand alchemy witchcraft cauldron
the wizard|inside the cauldron|Abracadabra! The smoke is clearing.

unicorns|Rainbow|Unicorns|fuchsia sky|✨|fairytale sweets
🦄 🌈 ⭐ 🧚 💖 ☁ 🧁 🌸 💎 🦋 🍭 👑 🏰 🎀 ✨ 🌙 🍬 🎠
unicorn glitter sparkle pegasus sparkly pastel
the unicorn|over the rainbow|Follow the trail of glitter.

stars|Starlit|Horoscope|indigo fuchsia|✨|space
🔮 ⭐ 🌙 🦁 🦂 🦀 🐏 ⚖ 🏹 🐟 🐂 ☀ 🪐 🐐 🏺 🃏 🧿 🌌
zodiac astrology horoscope tarot fortune psychic constellation mystic
the fortune teller|in the crystal ball|The stars have lined up for you.

halloween|Haunted|Manor|orange violet|🕸|monsters night
👻 🎃 🦇 🕷 💀 🧛 🧙 🏚 🕯 🧟 🕸 🍬 🌕 🐈 🦉 🧹 🐺 🔮
halloween haunted spooky ghost scary horror creepy pumpkin graveyard skeleton trick_treat haunted_house gothic nightmare cemetery spirit cursed
the ghost|behind the cobwebs|Boo! Sorry. It only wanted to help.

monsters|Monstrous|Lair|green violet|🐾|halloween
🧟 🧛 👹 👾 🐺 👻 🐉 🦑 👽 💀 🦖 🧠 🦇 👁 🕷 👣 🦍 😈
monster zombie vampire werewolf frankenstein dracula undead ogre bigfoot yeti apocalypse demon
the friendly monster|under the bed|Grrr! That means “look over here”.

heroes|Super|Heroes|red blue|⚡|city
🦸 💥 ⚡ 🛡 🕷 🦇 💪 🏙 🕸 🔨 🚀 🤖 ⭐ 🔥 🎭 🏹 🦾 🚨
superhero hero comic marvel batman spiderman superman avengers villain superpower spider_man hulk
your sidekick|in the secret lair|Kapow! X-ray vision to the rescue.

ninjas|Shadow|Dojo|slate red|☯|japan
🥋 ⚔ 🏯 👊 🐉 🌙 🎋 ⛩ 🏮 💨 👤 📜 🐅 👺 🍜 🏹 ☯ 🥊
ninja samurai karate kung_fu martial_arts judo dojo taekwondo naruto
the sensei|in the shadows|Be still, and the answer will move first.

west|Cowboy|Frontier|amber red|⭐|desert
🤠 🐎 🌵 👢 🐂 🏜 🚂 💰 🐍 ⭐ 🪕 🔥 🦅 ⛏ 🃏 🌅 🦂 🥫
cowboy western wild_west rodeo sheriff texas frontier cowgirl gold_rush outlaw saloon
the sheriff|down the canyon|Yee-haw! Tracks, partner.

critters|Pocket|Critters|red amber|⚡|gaming
⚡ 🔥 💧 🌿 🐉 🐢 🐭 🦊 🥚 👻 🦋 🎒 🧢 🦆 🏆 🎮 ⭐ 🦎
pikachu pokemon digimon tamagotchi
your trainer|in the tall grass|A wild clue appears!

christmas|Merry|Christmas|red rose|❄|winter
🎄 🎅 🎁 ⛄ 🦌 🔔 ⭐ 🧦 🛷 🍪 ❄ 🕯 👼 🧝 🦃 🥛 🎀 🍬
christmas xmas santa reindeer festive noel advent gingerbread nutcracker grinch rudolph sleigh
the elf|under the tree|Ho ho ho! This one is on the nice list.

easter|Speckled|Egg Hunt|pink violet|🌼|spring
🐰 🥚 🐣 🍫 🧺 🌷 🐑 🌼 🎀 🥕 ⛪ 🌸 🍬 🦋 👒 🎨 🔔 🌱
easter egg_hunt egg
the Easter bunny|in the long grass|Warmer… warmer… hop!

harvest|Thankful|Harvest|orange amber|🍂|autumn
🦃 🥧 🌽 🎃 🍂 🍎 🥔 🌾 🍞 👪 🍠 🍇 🍽 🍁 🕯 🏈 🧺 🚜
thanksgiving harvest turkey pilgrim gratitude
the cook|behind the pie|Here is one more thing to be thankful for.

newyear|Midnight|Countdown|indigo amber|✨|party
🎆 🎉 🕛 🥳 🎊 📅 🎈 🧨 🎩 🎶 💃 ✨ 🔔 🌃 ⭐ 🍇
new_year firework countdown
the timekeeper|behind the clock|Three, two, one… surprise!

lights|Glowing|Festival|orange violet|✨|party
🪔 🕯 🎆 🏮 ✨ 🎁 🍬 👪 🌼 🌟 🧨 🛕 💡 🌙 🥻 🎶
diwali light candle lamp glow deepavali
the lamplighter|where the lamps glow|One flame burns a little brighter.

eid|Crescent|Feast|emerald cyan|✨|arabia
🌙 🕌 🏮 🤲 ⭐ 🎁 👪 🍲 📿 🕋 🍬 🌴 🍵 🌅 📖 🐑
eid ramadan iftar mosque islam muslim
the moon watcher|beyond the rooftops|The new moon has been sighted.

hanukkah|Candlelit|Hanukkah|blue sky|✨|lights
🕎 🕯 ✡ 🍩 🥔 🎁 🕍 💰 👪 🍞 📜 🍯 🍎 🎶 🍫
hanukkah chanukah jewish passover menorah shabbat
the candle lighter|by the window|The dreidel has stopped spinning.

faith|Heavenly|Choir|sky amber|☁|lights
👼 🕊 🙏 ⛪ 🕯 📖 🌈 😇 🔔 ⭐ 🎶 🐑 ☁ 📿 🎺 🍞
angel heaven church bible prayer religion faith jesus
the angel|above the clouds|Seek, and you shall find.

love|Sweetheart|Valentine|rose pink|💕|wedding
❤ 🌹 🍫 💍 💐 🧸 😍 💑 🏹 🕯 🦢 🎁 🍓 🎀 🕊 🎻 🍰 🎈
love valentine romance romantic heart date cupid anniversary kiss crush
Cupid|inside a love letter|Every card has a perfect match.

wedding|Bridal|Wedding|rose violet|💕|love party
👰 🤵 💍 💐 💒 🎂 🕊 💌 🔔 💃 📷 🎊 👠 🌹 🎁 🎻 🕯 🎀
wedding bride marriage groom engagement bridal honeymoon
the best man|under the veil|Two of these were made for each other.

party|Confetti|Party|fuchsia blue|✨|sweets disco
🎂 🎈 🎁 🎉 🥳 🧁 🎊 🎶 🕯 🍕 🍭 💃 🍦 🤡 🥤 🎀 📷 👑
birthday party celebration celebrate festival balloon present gift
the party host|behind the balloons|Surprise! This one is for you.

family|Happy|Family|orange rose|💕|home
👪 👵 👶 🏡 ❤ 🐶 🍲 📷 🧸 🎂 🛋 🐱 🎁 🚗 🧺 🎲 💐 📖
family mother father mom mum dad grandma grandpa parent sister brother friend friendship grandmother granny kid children
Grandma|in the photo album|It runs in the family.

baby|Tiny|Nursery|sky pink|⭐|toys bedtime
👶 🍼 🧸 🧷 🛁 🦆 🧦 🌙 💤 🎀 👣 🤱 🎶 🥣 🎈 🐑 👪 🧴
baby newborn nursery toddler infant baby_shower pregnancy
the babysitter|in the cot|Peekaboo!

home|Homely|House|amber red|🔑|cosy cleaning
🏠 🛋 🛏 🚪 🪑 📺 🛁 🔑 💡 🖼 🕰 🧹 🍽 🚿 🧺 📚 🐈 📦
home house furniture room apartment living_room household indoors cottage attic
the neighbour|down the back of the sofa|It is always in the last place you look.

cosy|Cosy|Corner|amber rose|✨|home bedtime
☕ 🛋 📖 🧦 🕯 🐈 🧶 🔥 🍪 🧸 📺 💤 🧣 🥞 🧩 🎧 🛏 🌧
cosy cozy lazy hygge weekend sunday relax comfort fireplace chill cottagecore
the sleepy cat|under the blanket|No hurry. Have another sip first.

bedtime|Sleepy|Dreamland|indigo violet|✨|night cosy
🛏 🌙 🧸 💤 ⭐ 🐑 📖 😴 🥛 🛁 ☁ 🦉 ⏰ 🧦 🎶 💭 🕯 🔦
bedtime sleep dream bed lullaby nap pajama pyjama sleepover sleepy slumber bedroom insomnia
the sandman|under the pillow|It came to you in a dream.

cleaning|Spotless|Washday|cyan blue|✨|bath home
🧹 🧽 🧼 🧺 🧴 🗑 🧤 🧻 🚿 👕 🧦 💧 ✨ 🚽 🍽 🕸
cleaning chore laundry clean tidy housework washing trash garbage
the housekeeper|under the rug|Look what turned up in the dusting!

bath|Bubbly|Spa|cyan blue|💧|beauty
🛁 🧼 🧖 🧴 💆 🚿 🧽 🕯 💅 🦆 🥒 🌸 ♨ 🧘 💧 🍵 🌿 🧻
spa bath bathroom bubble shower sauna massage pamper soap self_care hygiene toilet
the rubber duck|under the bubbles|The steam on the mirror spells it out.

beauty|Glamorous|Salon|fuchsia rose|✨|fashion bath
💄 💅 💇 ✂ 🧴 💈 👠 🎀 💍 👗 🕶 🌹 🪒 👜 💎 🤳
makeup beauty salon hair cosmetics barber glamour barbie hairdresser nail
the stylist|behind the mirror|Darling, you simply must look here.

fashion|Stylish|Wardrobe|fuchsia indigo|✨|beauty
👗 👠 👜 👒 👖 🕶 👕 🧥 👟 🧣 🎩 👢 🧢 👔 💄 🧤 🧦 💍 👘
fashion clothes clothing outfit dress shoe wardrobe style hat costume runway closet sneaker
the tailor|at the back of the wardrobe|Matching is very much in fashion.

shopping|Bargain|Mall|pink blue|🏷|fashion groceries
🛍 🛒 💳 🏬 👗 👟 🏷 🧾 👜 💵 🎁 👛 📱 🕶 🧸 📦 💄 ⌚
shopping mall shop store sale black_friday boutique retail
the shopkeeper|on the top shelf|Today only: two for the price of one.

crafts|Handmade|Workshop|rose fuchsia|✨|art
🧶 🧵 ✂ 🧷 🎀 🖌 📏 🧣 🖍 👗 🧦 🎨 🏺 📌 🧸 🧤 🧺 📎
craft knitting sewing crochet handmade quilt embroidery pottery hobby yarn scrapbook
the knitter|in the sewing box|Follow the loose thread.

art|Painted|Gallery|violet orange|✨|crafts
🎨 🖌 🖼 🖍 👩‍🎨 ✏ 🌈 🗿 📷 🏺 ✂ 🌻 🏛 🖋 📐 🎭 💡 📓
art painting artist drawing gallery paint colour color design sculpture creative picasso gogh sketch photography graffiti
the painter|under the wet paint|Step back, and see the whole picture.

music|Melodic|Band|violet rose|🎵|orchestra disco
🎸 🥁 🎤 🎹 🎷 🎺 🎻 🎧 🎶 🔊 👩‍🎤 🪕 🎼 📻 💿 🎫 🤘 🎛
music band concert rock song singing guitar musician pop karaoke punk singer metal beatles taylor_swift kpop drum album rock_roll
the drummer|backstage|A one, a two, a one-two-three-four!

orchestra|Symphonic|Orchestra|amber indigo|🎵|music
🎻 🎺 🎹 🎷 🥁 🎼 📯 🎶 🪕 🎸 🔔 🤵 🎤 🎭 👏 🎩
orchestra instrument jazz classical symphony piano violin opera mozart blues choir beethoven musical_instrument
the conductor|in the second violins|The baton points straight at it.

disco|Dazzling|Disco|fuchsia violet|✨|music party
💃 🎧 🎶 🔊 🎤 🎛 💿 🕶 ✨ 👠 🌃 🎉 👟 💡 🎹 🌈
disco dance dancing dj nightclub rave techno hip_hop neon rap
the DJ|on the dance floor|The spotlight swings round.

theatre|Spotlit|Stage|red violet|✨|orchestra
🎭 🩰 🎟 🎤 🌹 👏 🎻 💃 🦢 🎩 📜 👑 🎼 💡 👗 💀 🎀 💐
theatre theater ballet stage drama broadway musical shakespeare ballerina actor acting
the prompter|in the wings|Psst! Here is your next line.

movies|Blockbuster|Cinema|red slate|⭐|theatre
🎬 🍿 🎥 🎟 🎞 🥤 ⭐ 🏆 📺 🕶 🎭 🍫 💺 📼 🦸 🛋 📸 🦖
movie cinema film hollywood tv television netflix oscar cartoon celebrity movie_night youtube
the director|behind the scenes|Lights, camera… spoiler!

circus|Big-Top|Circus|red amber|⭐|funfair
🎪 🤡 🤹 🐘 🦁 🎩 🤸 🎈 🍿 🎟 🐎 🥁 🐒 🔥 🎺 🐯 🚲 🏋
circus clown acrobat juggling juggler trapeze ringmaster
the ringmaster|under the big top|Roll up, roll up!

funfair|Whirling|Funfair|fuchsia amber|⭐|circus
🎡 🎢 🎠 🎟 🍭 🎈 🍿 🎯 🧸 🎪 🌭 🍦 🎆 🤡 👻 🦆 🥤 🏰
funfair carnival fair amusement theme_park amusement_park rollercoaster roller_coaster fairground carousel disneyland
the ticket seller|at the top of the wheel|Everyone is a winner!

toys|Playful|Toy Box|red sky|⭐|boardgames
🧸 🪀 🪁 🧩 🚂 🤖 🎲 🎈 ⚽ 🏎 🖍 🦖 🥁 🛴 🎮 🦆 🎎 🧱
toy playroom doll teddy childhood playtime toy_story puppet
the teddy bear|at the bottom of the toy box|The toys moved while you were not looking.

gaming|Pixel|Arcade|violet cyan|⚡|retro computers
🎮 🕹 👾 🍄 ⭐ 🏆 🎧 ⚔ ❤ 💰 👻 🏎 🖥 💎 🗝 🛡 🐉 🍒
video_game gaming arcade gamer nintendo mario pixel playstation xbox fortnite roblox videogame esports sonic tetris pacman
player two|in the secret level|Cheat code accepted.

boardgames|Tabletop|Game Night|emerald cyan|♦|toys
🎲 ♟ 🃏 🧩 ♠ 🎯 🀄 ♥ ⌛ 🎱 🏆 🎴 🎳 💵 🎩 📝 👑 🍿
game board_game chess puzzle card dice poker monopoly tabletop casino game_night quiz trivia bingo
the dealer|up a sleeve|Roll again: you have landed on a clue.

retro|Retro|Mixtape|fuchsia violet|⚡|gaming disco
📼 🕹 💾 📻 📺 ☎ 📟 💿 👾 🕶 🛹 📷 🎹 🪀 📠 🕺 🎸 🎞
retro 80s 90s 70s 60s 1980s 1990s vintage nostalgia eighties nineties synthwave
the video clerk|on side B|Be kind, rewind, and look again.

time|Ticking|Time Machine|indigo amber|🌀|history inventions
⏰ ⌛ 📅 🦖 🚀 ⚙ 🏰 🌀 🤖 🌅 🌙 ⚡ 📜 🏛 🔔 🛸
time_travel clock time_machine time calendar tardis
the time traveller|a moment ago|You found it tomorrow. Here is how.

sports|Champion|Games|blue orange|⭐|athletics
⚽ 🏀 🎾 🏈 ⚾ 🏐 🏓 🏆 🥊 🏒 ⛳ 🏸 🎳 🏏 🏊 🚴 🥇 🏟 ⛸
sport ball team championship tournament cricket golf bowling volleyball stadium
the coach|on the bench|Time out! Here is the game plan.

football|Matchday|Football|green blue|⭐|sports
⚽ 🥅 🏆 🏟 👟 🧤 👕 📣 🥇 🟨 ⏱ 🧣 🏃 🎫 🌍 🦵 📺 🎉
football soccer world_cup goal fifa goalkeeper messi ronaldo premier_league
the referee|in the penalty box|The replay shows it clearly.

ballpark|All-Star|Ballpark|blue red|⭐|sports
⚾ 🏀 🏈 🏟 🧢 🏆 🌭 📣 👟 🧤 🎽 🥤 🎫 ⏱ 🍿 🥜 🥇 ⛹
baseball basketball american_football super_bowl nba nfl rugby softball cheerleading
the announcer|in the dugout|And the crowd goes wild!

rackets|Centre-Court|Rally|lime emerald|⭐|sports
🎾 🏸 🏓 🏆 👟 🧢 🥅 🍓 🏟 🩳 🥇 👕 ☀ 👏 💪 🥤
tennis badminton wimbledon ping_pong pickleball racket
the umpire|on the baseline|Advantage: you.

athletics|Gold-Medal|Games|amber blue|⭐|sports
🥇 🏃 🏊 🤸 🏋 🚴 🏟 🔥 🤺 🏹 ⏱ 🏆 🚣 🤼 🎽 🏇 👟 🥊
olympics olympic athletics athlete marathon gymnastics medal running triathlon
the starter|at the finish line|On your marks, get set, look!

fitness|Mighty|Gym|orange slate|⚡|athletics
🏋 💪 🏃 👟 🧘 🚴 🥊 ⏱ 🥗 💧 🤸 🎽 🏊 🍌 🎧 ❤ 🧗 ⚖
gym fitness workout exercise boxing training muscle wrestling weightlifting
the trainer|behind the weights|One more rep! You have got this.

cycling|Freewheeling|Ride|yellow orange|💨|park fitness
🚲 🚴 🛹 🛴 ⛰ 🛣 🔧 🔔 👟 🧢 🥇 💧 🗺 🎽 🕶 ⏱
bike bicycle cycling skateboard skateboarding scooter bmx skate
the pacemaker|over the next hill|Ring ring! Coming through with a clue.

swimming|Splashy|Pool|cyan sky|💧|beach summer
🏊 🩱 🥽 🤿 🌊 🩳 🕶 ☀ 🦩 🐬 🧴 🍦 🚿 🏄 🥇 ⛱
swimming pool swim water_park splash waterpark
the lifeguard|at the deep end|Take a breath, and dive in here.

skiing|Snowy|Slopes|sky blue|❄|winter
⛷ 🏂 🏔 🚠 🛷 ⛸ 🧤 🥽 ❄ 🏒 🌲 ☕ 🧣 🥌 ⛄ 🧥 🌨 🥇
ski skiing snowboard snowboarding winter_sport hockey ice_skating skating sledding chalet
the ski instructor|off the piste|Follow the fresh tracks.

calm|Peaceful|Retreat|teal violet|☯|bath nature
🧘 🕯 🍵 🌸 🌿 🕊 🌅 🎐 🌊 🎋 ☯ 💧 📿 🌙 🐢 🙏 ☁ 🍃
yoga meditation zen calm peace mindfulness wellness peaceful quiet silence
your breath|in the stillness|Breathe in, breathe out, and look again.

feelings|Heartfelt|Moods|amber fuchsia|✨|love
😀 ❤ 👍 🌈 🎉 ☀ 🌧 💤 💥 🔥 🎭 😺 🙈 💭 🧸 💯 🎈 🌻
emotion feeling happy happiness emoji mood joy smile sad funny fun kindness silly angry laugh
your inner voice|behind a smile|You have a good feeling about this one.

food|Tasty|Feast|red amber|🍴|kitchen fastfood
🍕 🍔 🍣 🌮 🍝 🥗 🍰 🍎 🧀 🍜 🥐 🍗 🍩 🥪 🍉 🍛 🥕 🍦 🥞
food dinner lunch meal feast eat restaurant hungry buffet cuisine delicious banquet supper yummy
the waiter|under the lid|Compliments of the chef.

kitchen|Sizzling|Kitchen|orange red|🔥|food vegetables
🍳 👩‍🍳 🍲 🥄 🧂 🧅 🧄 🥣 🍽 🧈 🥕 🍅 🥧 ⏲ 🍞 🥚 🌶 🥘
kitchen cooking chef cook recipe soup pantry spice fridge ratatouille stew
the chef|in the pantry|Here is the secret ingredient.

bakery|Sugar-Dusted|Bakery|amber pink|🌾|sweets
🥐 🧁 🍞 🥖 🍰 🍪 🥧 🥨 🍩 👩‍🍳 🥯 🎂 🧈 🥚 🧇 🥛 🍫 🌾
bakery baking bread cake pastry baker cookie cupcake pie bake patisserie muffin biscuit croissant
the baker|behind the oven|Follow the trail of crumbs.

sweets|Sugary|Sweet Shop|pink fuchsia|✨|bakery icecream
🍭 🍬 🍫 🍩 🧁 🍦 🍪 🍰 🍮 🍡 🍧 🍯 🎂 🥧 🍓 🧇 🍒 🍿
candy sweet dessert chocolate sugar lollipop treat wonka donut doughnut pudding gummy candyland
the sweet maker|at the bottom of the jar|Here is a little treat.

icecream|Frosted|Parlour|pink violet|❄|sweets
🍦 🍧 🍓 🍫 🍒 🧇 🍌 🥛 🥄 🧊 🥥 🍪 🥜 🍋 🥭 🚚 ☀ 🍬
ice_cream icecream gelato sundae popsicle milkshake sorbet
the scooper|under the sprinkles|Quick, before it melts!

fruit|Juicy|Orchard|red rose|🍃|vegetables
🍓 🍌 🍉 🍍 🍎 🍇 🍊 🥭 🍒 🥝 🍋 🍐 🥥 🍈 🥑 🧃 🍅 🌳
fruit berry orchard smoothie apple banana strawberry citrus juice fruity watermelon mango jam lemon
the fruit picker|on the highest branch|This one is ripe for picking.

vegetables|Crunchy|Veg Patch|green teal|🌱|garden fruit
🥕 🥦 🌽 🍅 🥔 🥒 🥬 🧅 🧄 🌶 🥑 🍠 🎃 🍄 🥗 🌱 🥜 👩‍🌾
vegetable veggie salad vegan vegetarian veg healthy carrot potato tomato nutrition broccoli
the scarecrow|under the cabbages|Dig a little deeper.

groceries|Bustling|Market|green teal|🏷|fruit vegetables
🛒 🍎 🥛 🍞 🧀 🥕 🥚 🥫 🍌 🧺 🐟 🥦 🧾 🍅 🧃 🥩 💐 💳
supermarket grocery groceries market farmers_market
the grocer|in aisle three|It was on the list all along.

breakfast|Sunrise|Breakfast|amber orange|☀|bakery
🥞 🍳 🥓 ☕ 🥐 🧇 🥣 🍞 🍊 🥯 🥛 🍯 🧈 🍌 🧃 🍓 📰 ⏰
breakfast brunch morning pancake cereal waffle toast bacon
the early bird|behind the cereal box|Pop! The toaster has an idea.

fastfood|Sizzling|Diner|red yellow|⭐|food
🍔 🍟 🌭 🍕 🥤 🍗 🌮 🍩 🍦 🥪 🍿 🌯 🥡 🥓 🧂 🥨 🍪 🧀
fast_food burger diner junk_food snack fries takeaway hamburger mcdonalds food_truck hot_dog street_food
the fry cook|under the bun|Order up!

pizza|Cheesy|Pizzeria|red rose|🌿|italy kitchen
🍕 🧀 🍅 🍝 🍄 🌿 🧄 👨‍🍳 🌶 🧅 🍍 🔥 🛵 🥓 🥤 🥖 📦 🥗
pizza pasta pizzeria spaghetti cheese lasagna
the pizza chef|under the cheese|A hot tip, delivered to your door.

sushi|Fresh|Sushi Bar|rose fuchsia|🌊|noodles japan
🍣 🍱 🍙 🥢 🍤 🍜 🍵 🐟 🍚 🍥 🥟 🍡 🦑 🍘 🥒 🥑 🏮 🍢
sushi bento sashimi japanese_food tempura
the sushi chef|under the seaweed|Here it comes, round on the belt.

noodles|Steaming|Noodle Bar|red orange|🏮|sushi
🍜 🥟 🥢 🍚 🥡 🥠 🍵 🌶 🍤 🍲 🥬 🥚 🍛 🦆 🥮 🍢 🧄 🥭
noodle ramen dumpling dim_sum chinese_food asian thai korea korean vietnam rice thailand
the noodle maker|behind the steam|Your fortune cookie says: look again.

seafood|Salty|Fish Market|cyan blue|🌊|fishing
🦞 🦀 🦐 🦪 🐟 🦑 🐙 🍣 🍋 🥘 🐚 🧊 🍟 🧈 🎣 ⚓
seafood lobster crab shrimp oyster shellfish
the fishmonger|under the ice|Here is the catch of the day.

picnic|Sunny|Picnic|green teal|🌼|park barbecue
🧺 🥪 🍉 🍓 🧃 🐜 🧀 🌳 🥖 🍇 ☀ 🍎 🥧 🪁 🐝 🥗 🍪 🌼
picnic sandwich lunchbox lemonade
the ant|under the blanket|The ants found it first.

barbecue|Smoky|Barbecue|red slate|🔥|picnic fastfood
🍖 🌭 🍔 🔥 🌽 🥩 🍗 🍢 🌶 🥗 🍉 🥤 🧅 🥓 ☀ 👨‍🍳 🧂 🥔
barbecue bbq grill meat steak cookout sausage spicy
the grill master|behind the smoke|This one is ready to flip.

tea|Dainty|Tea Party|rose fuchsia|🌸|bakery
☕ 🍰 🍵 🧁 🍪 🥪 🥄 🍯 🍋 🥛 🥐 🍓 🌹 👒 🍩 🥧 🍫 📖
tea coffee bubble_tea cafe tea_party coffee_shop teatime latte espresso barista drink cocoa
the barista|in the tea leaves|The tea leaves are very clear today.

red|Ruby|Red|red rose|✨|fruit
🍎 🍓 🌹 🚒 ❤ 🍒 🐞 🦞 🍅 🌶 🎈 🦀 🍄 🥊 📕 🧯 ☎ 👠 📮
red crimson scarlet ruby
the ladybird|behind the red curtain|You are red hot!

orange|Tangerine|Orange|orange amber|✨|autumn
🍊 🥕 🦊 🎃 🏀 🐅 🔥 🧡 🦧 🍁 🥭 🦐 📙 🦺 🐡 🥧 🦁 🍂
orange tangerine amber
the fox|under the peel|Orange you glad of a clue?

yellow|Sunshine|Yellow|yellow amber|✨|bees
🍌 🍋 🌻 🐥 ⭐ 🧀 🐝 🌽 ☀ 🚕 💛 👑 🌙 ⚡ 🔔 🍯 🧈 😀
yellow golden minion
the canary|in a sunbeam|Follow the yellow road.

green|Emerald|Green|green emerald|✨|plants
🐸 🥦 🍀 🐢 🌵 🍏 🥝 🐊 🥒 🌲 💚 🥑 🦎 🐛 🥬 📗 🐍 🦖
green emerald lime
the frog|in the greenery|You have the green light.

blue|Sapphire|Blue|blue sky|✨|ocean
🐳 🌊 💙 🦋 💎 👖 🐬 💧 🧢 🐟 🧊 📘 🌀 🚙 🧿 ❄ 🌍 🦕
blue sapphire azure turquoise
the bluebird|in the deep blue|Here is a clue, out of the blue.

pink|Rosy|Pink|pink fuchsia|✨|unicorns
🦩 🌸 🐷 🎀 💗 🌷 🧁 👛 🩰 🍩 🌺 🦄 🧠 👚 🍧 💅 🦐 🍬
pink rosy magenta
the flamingo|among the blossom|You will be tickled pink.

purple|Violet|Purple|violet fuchsia|✨|magic
🍇 💜 🔮 👾 ☂ 🦄 🌌 😈 🍠 🐙 🟣 🧞 🎆 👚 🦑 🍬
purple violet lilac
the plum fairy|in the purple haze|It came through the grapevine.

monochrome|Black-and-White|Checkerboard|slate indigo|✨|zoo
🐼 🦓 🐧 ⚽ 🎹 🎲 🐄 ♟ 🦨 🎱 🎩 ☯ 📰 🍙 👻 ⛄ 🕊 🎬
black_white black white monochrome stripe
the zebra|between the stripes|There it is, in black and white.
"""
