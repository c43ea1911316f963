"""Our own choices about emoji: which are left out, which look alike, and what some are called."""
# ruff: noqa: E501

NEWEST_VERSION = 12
# Skin tones and hair, and flags.
LEFT_OUT_GROUPS = {"component", "flags"}

# Weapons, drink, tobacco, gambling, gore, insults, and emoji that mostly stand for something rude.
UNFIT = (
    "🖕 🤬 🔫 💣 🔪 🗡 🚬 🍶 🍾 🍷 🍸 🍹 🍺 🍻 🥂 🥃 🎰 🔞 🏩 🍆 🍑 💦 👅 💋 👙 🩲 "
    "💉 💊 🩸 ⚰ ⚱ 👯 🥴 🤮"
)
# Drawn as flags, or as text, or too dark or small to see on a card.
UNCLEAR = "🎌 © ® ™ 〰 ♀ ♂ ▪ ▫ ◾ ◽ 👁‍🗨 🗨 🦰 🦱 🦳 🦲"

# Every emoji of a row's subgroups is in one family.
ALIKE_SUBGROUPS = (
    "face-smiling face-affection face-tongue face-hand face-neutral-skeptical face-sleepy "
    "face-unwell face-hat face-glasses face-concerned face-negative",
    "cat-face",
    "monkey-face",
    "heart",
    "hand-fingers-open hand-fingers-partial hand-single-finger hand-fingers-closed hands",
    "person person-gesture",
    "family",
    "arrow av-symbol",
    "keycap",
    "alphanum",
    "zodiac",
    "transport-sign",
    "geometric",
    "punctuation",
)
# These are nothing like the rest of their subgroup.
UNLIKE_THEIR_SUBGROUP = "💀 ☠ 💌 👶"

# Emoji that differ only by gender are put together without being listed.
ALIKE = """
❤ ♥|💀 ☠|🐱 🐈 😺|🐵 🐒 🙈|🐶 🐕 🦮 🐕‍🦺|🐯 🐅|🐴 🐎|🐮 🐄|🐂 🐃|🐷 🐖 🐽|🐏 🐑|🐪 🐫|🐭 🐁 🐀|🐰 🐇
🐔 🐓|🐣 🐤 🐥|🐲 🐉|🐳 🐋|🦐 🍤|🌸 💮|🌼 🏵|🌹 🥀|☘ 🍀|🍎 🍏|🍦 🍨|🍽 🍴|👀 👁|🤴 👸|💃 🕺
🌍 🌎 🌏 🌐|🏔 ⛰ 🗻|🏕 ⛺|🏖 ⛱|🏠 🏡 🏘|🏢 🏣 🏤 🏨 🏬|⛪ 💒|🌃 🏙 🌆 🌇|🌄 🌅|🌁 🌉
🚃 🚋 🚞|🚄 🚅 🚈 🚝|🚆 🚇 🚊 🚉|🚌 🚍 🚎 🚐|🚓 🚔|🚕 🚖|🚗 🚘 🚙|🚚 🚛|🦽 🦼|🚥 🚦|🚤 🛥|🛳 ⛴ 🚢
✈ 🛩 🛫 🛬|🚟 🚠 🚡|⌛ ⏳
⌚ ⏰ ⏱ ⏲ 🕰 🕛 🕧 🕐 🕜 🕑 🕝 🕒 🕞 🕓 🕟 🕔 🕠 🕕 🕡 🕖 🕢 🕗 🕣 🕘 🕤 🕙 🕥 🕚 🕦
🌑 🌒 🌓 🌔 🌕 🌖 🌗 🌘 🌙 🌚 🌛 🌜 🌝|☀ 🌞|⭐ 🌟|🌠 🌌|☁ ⛅ 🌤 🌥|⛈ 🌦 🌧 🌨 🌩|🌂 ☂ ☔|☃ ⛄
🎆 🎇|🎟 🎫|🎖 🏅 🥇 🥈 🥉|⚾ 🥎|🏈 🏉|🏑 🏒|⛷ 🎿|🚴 🚵|⛹ 🤾|🏊 🤽|🚶 🧍|♠ ♣|👓 🕶|👕 👚|👛 👝
👠 👡|🔇 🔈 🔉 🔊|📢 📣|🔔 🔕|🎵 🎶|🎙 🎤|📱 📲|☎ 📞|💻 🖥|💽 💿 📀|🎥 📽 📹|📷 📸|🔍 🔎
📔 📕 📗 📘 📙 📓 📒|📃 📄 📑 🧾 🗒|📰 🗞|💴 💵 💶 💷 💸|✉ 📧 📨 📩 💌|📤 📥|📫 📪 📬 📭|✒ 🖋 🖊
📁 📂 🗂|📅 📆 🗓|📈 📉 💹|📌 📍|📎 🖇|🔒 🔓 🔏 🔐|🔑 🗝|🔨 ⚒ 🛠|🔗 ⛓|🛁 🛀|🛏 🛌|👤 👥|💬 💭 🗯
⛔ 🚫 🚳 🚭 🚯 🚱 🚷 📵|☢ ☣|✡ 🔯|✝ ☦|✖ ❌ ❎|✅ ☑ ✔|➰ ➿|✳ ✴ ❇|🎅 🤶|🦸 🦹|👹 👺
"""

# Where Unicode's name is long, or not what a child would say.
LABELS = """
🐶 Dog|🐱 Cat|🐵 Monkey|🐯 Tiger|🐴 Horse|🐮 Cow|🐷 Pig|🐭 Mouse|🐰 Rabbit|🐲 Dragon|🐑 Sheep
🐥 Chick|🐳 Whale|🐚 Shell|🐛 Caterpillar|🐞 Ladybird|🐝 Bee|🦕 Long-necked dinosaur|🐿 Squirrel
🌲 Pine tree|🌳 Tree|🌾 Wheat|🍃 Leaves in the wind|🍀 Clover|🍎 Apple|🍊 Orange|🌽 Corn|🥬 Lettuce
🥖 Baguette|🧀 Cheese|🍗 Drumstick|🥩 Steak|🍳 Fried egg|🥘 Paella|🍲 Stew|🥣 Bowl|🍜 Noodles
🍠 Sweet potato|🍥 Fish cake|🍦 Ice cream cone|🍰 Slice of cake|☕ Hot drink|🍵 Tea|🧃 Juice box
🥤 Cold drink|🍽 Plate|🏺 Vase|🌍 Earth|🌎 Earth|🌏 Earth|🌐 Globe|🗺 Map|🏔 Snowy mountain|🏖 Beach
🏝 Island|🏞 River valley|🏛 Temple|🏗 Crane|🏚 Old house|🏡 Cottage|🏪 Corner shop|🌁 Fog
🌃 City at night|🌉 Bridge|🌄 Mountain sunrise|🚂 Steam train|🚗 Car|🚙 Jeep|🚛 Lorry|🚨 Siren
🚦 Traffic light|🚥 Traffic light|🚧 Barrier|✈ Plane|🛫 Take-off|🛬 Landing|🚠 Cable car|🛎 Desk bell
⌛ Hourglass|⏳ Hourglass|🕰 Old clock|🌙 Moon|🪐 Planet|🌞 Sun|⛈ Thunderstorm|🌧 Rain|🌨 Snow cloud
🌩 Thundercloud|🌬 Wind|☔ Umbrella|⛱ Parasol|⚡ Lightning|⛄ Snowman|💧 Water drop|🌊 Wave|🎃 Pumpkin
🎁 Present|🎟 Ticket|🥇 Gold medal|🏅 Medal|⚽ Football|🏏 Cricket bat|⛳ Golf|🥋 Karate suit|🎮 Gamepad
🎱 Pool ball|🎲 Dice|🀄 Mahjong tile|🎭 Theatre masks|🖼 Painting|🎨 Palette|⛑ Rescue helmet|💎 Gem
👒 Sun hat|🧢 Cap|👢 Boot|🩱 Swimsuit|🔊 Speaker|🎧 Headphones|🎹 Piano|🔍 Magnifying glass|🏮 Lantern
🔎 Magnifying glass|📔 Notebook|📬 Mailbox|🗳 Ballot box|📈 Rising chart|📏 Ruler|📐 Set square|🔒 Lock
⛏ Pickaxe|🛠 Tools|⚔ Swords|⚖ Scales|⚗ Flask|🧬 DNA|📡 Radio dish|🩹 Bandage|🛋 Sofa|🧻 Toilet roll
🧴 Lotion|❤ Heart|💥 Bang|💫 Swirling star|💨 Puff of air|💤 Snore|💪 Strong arm|🦾 Robot arm|💯 Top marks
🦿 Robot leg|👾 Pixel monster|🧙 Wizard|🧜 Mermaid|👼 Angel|👰 Bride|🤵 Groom|🤠 Cowboy|🤡 Clown
👨‍⚕ Doctor|👩‍⚕ Doctor|👷 Builder|💃 Dancer|🕺 Dancer|🏃 Runner|🧗 Climber|🤺 Fencer|🏇 Jockey
🏌 Golfer|🏄 Surfer|🚣 Rower|🏊 Swimmer|⛹ Ball player|🏋 Weightlifter|🚴 Cyclist|🚵 Mountain biker
🤸 Gymnast|🤼 Wrestlers|🤹 Juggler|🧘 Yoga|🛀 Bath|🛌 Sleeper|💆 Massage|💇 Haircut|🧖 Sauna|🚶 Walker
⚛ Atom|♻ Recycling|🔱 Trident|❓ Question mark|🔢 Numbers|🔤 Letters|🌶 Chilli|🍄 Toadstool
"""
