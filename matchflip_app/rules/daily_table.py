"""The daily's packs, in the order of their days. An edit here would change past days' boards.

key | name | two colours | card back | emoji | who gives hints | where things hide | a cry
"""
# ruff: noqa: E501

DAYS = """
autumn|Golden Autumn|#c2410c #dc2626|🍂|🍁 🍂 🎃 🌰 🍄 🍎 🐿 🦔 🧣 🌽 ☕ 🥧 🦉 🌧 👢 🦊 🍐 🌬|the squirrel|under the leaves|A gust has blown the leaves aside.
art|Painted Gallery|#7c3aed #c2410c|✨|🎨 🖌 🖼 🖍 👩‍🎨 ✏ 🌈 🗿 📷 🏺 ✂ 🌻 🏛 🖋 📐 🎭 💡 📓|the painter|under the wet paint|Step back, and see the whole picture.
sports|Champion Games|#2563eb #c2410c|⭐|⚽ 🏀 🎾 🏈 ⚾ 🏐 🏓 🏆 🥊 🏒 ⛳ 🏸 🎳 🏏 🏊 🚴 🥇 🏟 ⛸|the coach|on the bench|Time out! Here is the game plan.
teeth|Sparkling Smile|#0e7490 #2563eb|✨|🦷 😁 👩‍⚕ 👄 🧚 🍭 🍎 💺 🥛 🥼 ✨ 💧 🧵 🍬 🔦|the tooth fairy|under the pillow|Open wide, and say “aha”!
building|Hard-Hat Building Site|#b45309 #475569|⚠|🏗 👷 🧱 🚧 🔨 🚜 🦺 🚛 🔧 🔩 📐 🧰 🏠 ⛏ 🏢 🪓 📏 ⚙|the site manager|behind the scaffolding|It is all there on the blueprint.
heroes|Super Heroes|#dc2626 #2563eb|⚡|🦸 💥 ⚡ 🛡 🕷 🦇 💪 🏙 🕸 🔨 🚀 🤖 ⭐ 🔥 🎭 🏹 🦾 🚨|your sidekick|in the secret lair|Kapow! X-ray vision to the rescue.
sailing|Seafaring Voyage|#2563eb #0369a1|🌊|⛵ ⚓ 🚢 🧭 🌊 🚤 🗺 🛶 🐬 🏝 🔭 🐳 🌬 🚣 🦺 🐟 🌅 🔔|the skipper|over the horizon|Ahoy! The lookout has seen something.
farm|Barnyard Pasture|#15803d #0f766e|🌾|🐄 🐖 🐑 🐓 🚜 🐴 🐐 🦆 🐥 👩‍🌾 🌽 🌾 🥚 🦃 🐕 🥛 🐇 🌻 🥕|the farmer|in the haystack|Cock-a-doodle-doo! Rise and find it.
trains|Express Railway|#047857 #0e7490|💨|🚂 🚄 🚃 🚉 🛤 🎫 🧳 🚦 🕰 🌉 💺 🚟 🗺 💨 ⛰ 🔔 📦 ☕|the conductor|in the last carriage|All aboard! Next stop: a pair.
india|Spiced India|#c2410c #c026d3|✨|🪔 🐘 🍛 🥻 🛕 🦚 🐅 🛺 🕌 🏏 🥭 🌼 🌶 🧘 🎆 ☕ 🐄 💃|the chai seller|in the bazaar|The peacock has fanned out a clue.
theatre|Spotlit Stage|#dc2626 #7c3aed|✨|🎭 🩰 🎟 🎤 🌹 👏 🎻 💃 🦢 🎩 📜 👑 🎼 💡 👗 💀 🎀 💐|the prompter|in the wings|Psst! Here is your next line.
shopping|Bargain Mall|#db2777 #2563eb|🏷|🛍 🛒 💳 🏬 👗 👟 🏷 🧾 👜 💵 🎁 👛 📱 🕶 🧸 📦 💄 ⌚|the shopkeeper|on the top shelf|Today only: two for the price of one.
bath|Bubbly Spa|#0e7490 #2563eb|💧|🛁 🧼 🧖 🧴 💆 🚿 🧽 🕯 💅 🦆 🥒 🌸 ♨ 🧘 💧 🍵 🌿 🧻|the rubber duck|under the bubbles|The steam on the mirror spells it out.
vegetables|Crunchy Veg Patch|#15803d #0f766e|🌱|🥕 🥦 🌽 🍅 🥔 🥒 🥬 🧅 🧄 🌶 🥑 🍠 🎃 🍄 🥗 🌱 🥜 👩‍🌾|the scarecrow|under the cabbages|Dig a little deeper.
unicorns|Rainbow Unicorns|#c026d3 #0369a1|✨|🦄 🌈 ⭐ 🧚 💖 ☁ 🧁 🌸 💎 🦋 🍭 👑 🏰 🎀 ✨ 🌙 🍬 🎠|the unicorn|over the rainbow|Follow the trail of glitter.
dogs|Waggy Pups|#b45309 #2563eb|🐾|🐶 🦴 🐩 🎾 🐾 🥏 🥣 🌳 🥩 🐿 🏠 🧸 🛁 🐺 👟 🎀 🚶 🏅|the puppy|in the flower bed|Woof! That nose has found a scent.
christmas|Merry Christmas|#dc2626 #be123c|❄|🎄 🎅 🎁 ⛄ 🦌 🔔 ⭐ 🧦 🛷 🍪 ❄ 🕯 👼 🧝 🦃 🥛 🎀 🍬|the elf|under the tree|Ho ho ho! This one is on the nice list.
red|Ruby Red|#dc2626 #be123c|✨|🍎 🍓 🌹 🚒 ❤ 🍒 🐞 🦞 🍅 🌶 🎈 🦀 🍄 🥊 📕 🧯 ☎ 👠 📮|the ladybird|behind the red curtain|You are red hot!
athletics|Gold-Medal Games|#b45309 #2563eb|⭐|🥇 🏃 🏊 🤸 🏋 🚴 🏟 🔥 🤺 🏹 ⏱ 🏆 🚣 🤼 🎽 🏇 👟 🥊|the starter|at the finish line|On your marks, get set, look!
stars|Starlit Horoscope|#4338ca #c026d3|✨|🔮 ⭐ 🌙 🦁 🦂 🦀 🐏 ⚖ 🏹 🐟 🐂 ☀ 🪐 🐐 🏺 🃏 🧿 🌌|the fortune teller|in the crystal ball|The stars have lined up for you.
school|Bright School|#2563eb #b45309|✏|🎒 ✏ 📚 🏫 👩‍🏫 📏 🚌 🖍 🍎 ✂ 🎓 🧮 📓 🔔 🌍 🎨 🔬 📝|the teacher|at the back of the class|Pencils down, and eyes to the front.
travel|Globetrotting Holiday|#0369a1 #c2410c|🌐|✈ 🧳 🗺 📷 🏖 🏨 🎫 🌍 🕶 🚆 🧭 🛳 🎒 🌴 🚕 🛂 🗽 🛎|the tour guide|in the suitcase|A postcard has come: wish you were here!
summer|Sunny Summer|#c2410c #0369a1|☀|☀ 🍦 🍉 🏖 🕶 🏊 🌻 🩳 🍧 🏄 🥤 ⛺ 👒 🌴 🍓 🪁 ⛵ 🩱|the ice cream seller|in the shade|You are getting warmer!
jobs|Working Crew|#2563eb #c2410c|⭐|👩‍🚒 👨‍🍳 👩‍⚕ 👮 👩‍🏫 👨‍🌾 👩‍🚀 👷 👩‍🔬 👨‍🎨 👩‍✈ 👨‍🔧 🕵 👩‍⚖ 👨‍🎤 👩‍💻 👨‍🏭 💂|the apprentice|in the staff room|Many hands make light work.
feelings|Heartfelt Moods|#b45309 #c026d3|✨|😀 ❤ 👍 🌈 🎉 ☀ 🌧 💤 💥 🔥 🎭 😺 🙈 💭 🧸 💯 🎈 🌻|your inner voice|behind a smile|You have a good feeling about this one.
usa|Star-Spangled America|#2563eb #dc2626|⭐|🗽 🦅 🍔 ⚾ 🏈 🌭 🚕 🤠 🎆 🏙 🥧 🎬 🌉 🏀 💵 🌵 🚀 🍕|the park ranger|down Main Street|Step right up, the answer is coast to coast.
time|Ticking Time Machine|#4338ca #b45309|🌀|⏰ ⌛ 📅 🦖 🚀 ⚙ 🏰 🌀 🤖 🌅 🌙 ⚡ 📜 🏛 🔔 🛸|the time traveller|a moment ago|You found it tomorrow. Here is how.
west|Cowboy Frontier|#b45309 #dc2626|⭐|🤠 🐎 🌵 👢 🐂 🏜 🚂 💰 🐍 ⭐ 🪕 🔥 🦅 ⛏ 🃏 🌅 🦂 🥫|the sheriff|down the canyon|Yee-haw! Tracks, partner.
computers|Digital Network|#2563eb #0e7490|🌐|💻 ⌨ 🖱 💾 📱 👩‍💻 🔌 🖨 🎧 🐛 🤖 🌐 💿 🔋 ⚙ 🔒 📡 📧|the programmer|in the cache|Search finished: one result found.
spring|Springtime Meadow|#4d7c0f #047857|🌱|🌷 🌸 🐣 🐰 🦋 🐝 🌱 🐑 🌈 🌼 🌦 🐞 🐦 🪁 ☔ 🐸 ☀ 🥚|the first swallow|among the buds|The thaw has uncovered something.
breakfast|Sunrise Breakfast|#b45309 #c2410c|☀|🥞 🍳 🥓 ☕ 🥐 🧇 🥣 🍞 🍊 🥯 🥛 🍯 🧈 🍌 🧃 🍓 📰 ⏰|the early bird|behind the cereal box|Pop! The toaster has an idea.
volcano|Fiery Volcano|#dc2626 #c2410c|🔥|🌋 🔥 💥 ⛰ 💨 🌡 ♨ ☄ 💎 🏝 ⚡ 🌫 🦎 ⛑ ⚠ 🥵|the geologist|under the ash|The ground rumbles beneath one card.
egypt|Pharaoh’s Tomb|#b45309 #dc2626|☀|🐪 🏺 🔺 🐈 🐊 🐍 🏜 📜 👑 ☀ 👁 🦂 🌴 🦅 💎 ⛵ 🦛 🌾|the sphinx|inside the pyramid|The hieroglyphs spell it out.
bedtime|Sleepy Dreamland|#4338ca #7c3aed|✨|🛏 🌙 🧸 💤 ⭐ 🐑 📖 😴 🥛 🛁 ☁ 🦉 ⏰ 🧦 🎶 💭 🕯 🔦|the sandman|under the pillow|It came to you in a dream.
swimming|Splashy Pool|#0e7490 #0369a1|💧|🏊 🩱 🥽 🤿 🌊 🩳 🕶 ☀ 🦩 🐬 🧴 🍦 🚿 🏄 🥇 ⛱|the lifeguard|at the deep end|Take a breath, and dive in here.
magic|Spellbound Academy|#7c3aed #4338ca|✨|🧙 🔮 🧹 🦉 ⚗ 📜 ✨ 🎩 🐈 🕯 🐸 📖 🏰 ⚡ 🐉 🌙 🗝 🧪|the wizard|inside the cauldron|Abracadabra! The smoke is clearing.
olympus|Mythic Olympus|#2563eb #b45309|🌿|🏛 ⚡ 🔱 🏺 🦉 🛡 🏹 🌿 ⚔ 🍇 🐍 🐎 📜 🦅 🎭 🔥 👑 ⛵|the oracle|behind the columns|The oracle has spoken.
orchestra|Symphonic Orchestra|#b45309 #4338ca|🎵|🎻 🎺 🎹 🎷 🥁 🎼 📯 🎶 🪕 🎸 🔔 🤵 🎤 🎭 👏 🎩|the conductor|in the second violins|The baton points straight at it.
party|Confetti Party|#c026d3 #2563eb|✨|🎂 🎈 🎁 🎉 🥳 🧁 🎊 🎶 🕯 🍕 🍭 💃 🍦 🤡 🥤 🎀 📷 👑|the party host|behind the balloons|Surprise! This one is for you.
food|Tasty Feast|#dc2626 #b45309|🍴|🍕 🍔 🍣 🌮 🍝 🥗 🍰 🍎 🧀 🍜 🥐 🍗 🍩 🥪 🍉 🍛 🥕 🍦 🥞|the waiter|under the lid|Compliments of the chef.
detective|Mysterious Case|#475569 #b45309|❓|🕵 🔍 👣 🗝 🔦 🕯 📜 🎩 💼 🔒 📷 🧩 ✉ 💎 🕰 🕶 🚓 🧤|the inspector|behind the bookcase|Elementary! The evidence is plain.
hanukkah|Candlelit Hanukkah|#2563eb #0369a1|✨|🕎 🕯 ✡ 🍩 🥔 🎁 🕍 💰 👪 🍞 📜 🍯 🍎 🎶 🍫|the candle lighter|by the window|The dreidel has stopped spinning.
pink|Rosy Pink|#db2777 #c026d3|✨|🦩 🌸 🐷 🎀 💗 🌷 🧁 👛 🩰 🍩 🌺 🦄 🧠 👚 🍧 💅 🦐 🍬|the flamingo|among the blossom|You will be tickled pink.
river|Rippling Pond|#0f766e #2563eb|💧|🐸 🦆 🐟 🦢 🦦 🐢 🛶 🏞 🐌 🎣 💧 🦟 🌾 🐊 🚣 🦎 🌿 🦩|the heron|in the reeds|Ribbit! A ripple gives something away.
tools|Handy Toolshed|#c2410c #475569|⚙|🔨 🔧 🔩 🧰 🪓 ⛏ 🗜 📏 ⚙ 🔦 ✂ 🖌 🥽 🧤 👨‍🔧 🔌 🧲 📐|the mechanic|at the bottom of the toolbox|Measure twice, flip once.
books|Storybook Library|#b45309 #be123c|🔖|📚 📖 🔖 👓 🖋 📜 📕 🕯 ☕ 🦉 📰 🐛 ✏ 🛋 💡 🤫 🏛 🔍|the librarian|between the pages|Shh! Someone has left a bookmark.
desert|Dusty Dunes|#b45309 #c2410c|☀|🏜 🐪 🌵 🦂 🐍 ☀ 🦎 🌴 ⛺ 🦅 💧 🥵 🕷 🧭 🌅 🦴 🏺 🦊|the camel driver|beyond the dunes|That is no mirage.
garden|Blooming Garden|#15803d #0f766e|🍃|🌻 🌷 🌱 🐝 🦋 🌹 🐌 🥕 🐞 🌳 🍅 👩‍🌾 💧 🧤 🐛 🏡 👒 🍓 ⛲|the gardener|behind the flowerpots|Something has sprouted overnight.
britain|Royal London|#dc2626 #2563eb|☁|💂 👑 ☕ 🚌 ☔ 🏰 🎡 ☎ 🚇 🕰 📮 🌉 🎩 🚕 ⚽ 🏏 🍟 🌹|the palace guard|down the Tube|Mind the gap, and mind this too.
knights|Medieval Castle|#475569 #dc2626|⚜|🏰 ⚔ 🛡 🐉 👑 🐎 🏹 👸 📜 🧙 🗝 🔥 📯 🍗 🕯 🃏 💰 🦅|the herald|in the tallest tower|Hear ye, hear ye!
wonderland|Curious Wonderland|#c026d3 #7c3aed|♦|🐇 🎩 ☕ 🃏 🍄 🐱 ⏱ 🌹 🗝 🐛 👑 ♥ 🦩 🍰 🚪 ♟ 🕳 🐭|the White Rabbit|down the rabbit hole|Curiouser and curiouser!
spain|Flamenco Plaza|#dc2626 #b45309|☀|💃 🥘 🎸 🐂 🍊 ☀ ⚽ 🍅 🏰 🌹 🦐 🏖 🍇 🎨 ⛪ 😴|the guitarist|across the plaza|¡Olé! A stamp of the heel shows where.
boardgames|Tabletop Game Night|#047857 #0e7490|♦|🎲 ♟ 🃏 🧩 ♠ 🎯 🀄 ♥ ⌛ 🎱 🏆 🎴 🎳 💵 🎩 📝 👑 🍿|the dealer|up a sleeve|Roll again: you have landed on a clue.
city|Downtown City|#475569 #4338ca|✨|🏙 🚕 🚇 🚦 🏢 🚌 🌉 ☕ 🏪 🚲 🏛 🚓 ⛲ 🏟 🛍 🕊 🏗 🛴|the taxi driver|round the corner|Word on the street travels fast.
cleaning|Spotless Washday|#0e7490 #2563eb|✨|🧹 🧽 🧼 🧺 🧴 🗑 🧤 🧻 🚿 👕 🧦 💧 ✨ 🚽 🍽 🕸|the housekeeper|under the rug|Look what turned up in the dusting!
calm|Peaceful Retreat|#0f766e #7c3aed|☯|🧘 🕯 🍵 🌸 🌿 🕊 🌅 🎐 🌊 🎋 ☯ 💧 📿 🌙 🐢 🙏 ☁ 🍃|your breath|in the stillness|Breathe in, breathe out, and look again.
pizza|Cheesy Pizzeria|#dc2626 #be123c|🌿|🍕 🧀 🍅 🍝 🍄 🌿 🧄 👨‍🍳 🌶 🧅 🍍 🔥 🛵 🥓 🥤 🥖 📦 🥗|the pizza chef|under the cheese|A hot tip, delivered to your door.
france|Parisian Boulevard|#2563eb #be123c|⚜|🥐 🥖 🗼 🧀 🎨 ☕ 🐌 🍇 🚲 🖼 ⚜ 🏰 🌹 👗 👨‍🍳 🍰 🥞 🐓|the waiter|behind the café|Voilà! A little clue, on the house.
noodles|Steaming Noodle Bar|#dc2626 #c2410c|🏮|🍜 🥟 🥢 🍚 🥡 🥠 🍵 🌶 🍤 🍲 🥬 🥚 🍛 🦆 🥮 🍢 🧄 🥭|the noodle maker|behind the steam|Your fortune cookie says: look again.
landmarks|Wondrous World|#2563eb #047857|🌐|🗽 🗼 🗿 🏰 🏯 🕌 🏛 🗻 🌉 ⛩ 🛕 🌍 🎡 🗺 🏟 🌋 ⛪ 🏜|the mapmaker|off the edge of the map|The compass needle swings round.
germany|Storybook Alps|#b45309 #475569|🌲|🥨 🏰 🌭 🌲 🏔 🧀 🚗 ⚽ 🕰 🎻 🍫 🐄 🥔 🌷 🚲 🎄|the clockmaker|inside the cuckoo clock|Cuckoo! It is time for a clue.
retro|Retro Mixtape|#c026d3 #7c3aed|⚡|📼 🕹 💾 📻 📺 ☎ 📟 💿 👾 🕶 🛹 📷 🎹 🪀 📠 🕺 🎸 🎞|the video clerk|on side B|Be kind, rewind, and look again.
rabbits|Hopping Burrow|#db2777 #7c3aed|🍀|🐰 🥕 🥬 🌷 🍀 🌼 🕳 🌱 🧺 🐾 🌿 🍓 🦋 🥚|the rabbit|down the burrow|Two long ears stick up from the grass.
mining|Glittering Mine|#475569 #047857|✨|⛏ 💎 🧱 🔦 🦇 🕷 🧨 ⛰ 🪓 🕳 💰 👷 🧟 🔥 ⚔ 🛤 🍄 💀|the miner|down the shaft|Something glints in the lamplight.
royal|Royal Palace|#7c3aed #b45309|⚜|👑 👸 🏰 💎 👗 💍 👠 🐎 🌹 💂 📯 🎂 🎻 🦢 ⛲ 🎀 📜 🦁|the royal butler|behind the throne|By royal decree, you shall have a clue.
family|Happy Family|#c2410c #be123c|💕|👪 👵 👶 🏡 ❤ 🐶 🍲 📷 🧸 🎂 🛋 🐱 🎁 🚗 🧺 🎲 💐 📖|Grandma|in the photo album|It runs in the family.
mermaids|Mermaid Lagoon|#0f766e #7c3aed|🌊|🧜 🐚 🔱 🐬 🐠 🦪 🦀 👑 🐙 🌊 💎 🐢 🐡 ✨ 🐳 🏰 🦑 🎶|the sea queen|inside a shell|A song drifts up from the deep.
football|Matchday Football|#15803d #2563eb|⭐|⚽ 🥅 🏆 🏟 👟 🧤 👕 📣 🥇 🟨 ⏱ 🧣 🏃 🎫 🌍 🦵 📺 🎉|the referee|in the penalty box|The replay shows it clearly.
easter|Speckled Egg Hunt|#db2777 #7c3aed|🌼|🐰 🥚 🐣 🍫 🧺 🌷 🐑 🌼 🎀 🥕 ⛪ 🌸 🍬 🦋 👒 🎨 🔔 🌱|the Easter bunny|in the long grass|Warmer… warmer… hop!
pirates|Pirate Cove|#dc2626 #475569|🌊|☠ 🦜 ⚓ 🗺 💰 ⚔ 🏝 ⛵ 🧭 💎 🗝 🔭 🦈 👑 🐙 📜 🌊 🐒 🥥|the captain|below deck|Arr! X marks the spot, matey.
ballpark|All-Star Ballpark|#2563eb #dc2626|⭐|⚾ 🏀 🏈 🏟 🧢 🏆 🌭 📣 👟 🧤 🎽 🥤 🎫 ⏱ 🍿 🥜 🥇 ⛹|the announcer|in the dugout|And the crowd goes wild!
picnic|Sunny Picnic|#15803d #0f766e|🌼|🧺 🥪 🍉 🍓 🧃 🐜 🧀 🌳 🥖 🍇 ☀ 🍎 🥧 🪁 🐝 🥗 🍪 🌼|the ant|under the blanket|The ants found it first.
post|Airmail Post Office|#dc2626 #2563eb|✉|✉ 📦 📮 📬 🚚 🏤 🖋 🏷 🕊 🚲 📯 ✈ 📜 🎁 🐕 📰|the postie|in the mailbag|Special delivery for you!
polar|Frozen Floe|#0369a1 #0e7490|❄|🐧 🧊 ❄ 🐳 🏔 ⛄ 🛷 🦌 🐺 🐟 🌨 🌌 🦉 🐻 🧤 🦊 🧣 🥶|the penguin|under the ice|Brr! There are footprints in the snow.
roadtrip|Open-Road Road Trip|#c2410c #0369a1|☀|🚗 🛣 ⛽ 🗺 🚐 🌵 📷 🍔 🏕 🧳 📻 🌄 🕶 🥤 🏨 🧭 🏜 🚦|the map reader|in the glovebox|Are we there yet? Very nearly.
ireland|Lucky Ireland|#15803d #047857|✨|☘ 🌈 🎻 💰 🎩 🐑 🏰 🥔 💚 🧚 🌧 💃 🍲 🧝 🌊 🎲|the leprechaun|at the rainbow’s end|Your luck is about to turn.
eid|Crescent Feast|#047857 #0e7490|✨|🌙 🕌 🏮 🤲 ⭐ 🎁 👪 🍲 📿 🕋 🍬 🌴 🍵 🌅 📖 🐑|the moon watcher|beyond the rooftops|The new moon has been sighted.
biology|Living Body|#be123c #7c3aed|🧬|🧠 ❤ 🦴 👁 👂 👃 🦷 💪 🦶 ✋ 👄 🦵 🧬 💀 🦠 🔬 🩺 🧫|the brain|on the tip of your tongue|You can feel it in your bones.
fishing|Angler’s Catch|#2563eb #0f766e|🌊|🎣 🐟 🐠 🦐 🦀 🚣 🐡 🦞 🐛 ⚓ 🦑 🚤 🦈 🏞 🧢 🦪 🌅|the old angler|below the float|Something is nibbling at the line.
night|Moonlit Night|#4338ca #475569|✨|🌙 ⭐ 🦉 🦇 🌌 🌃 🕯 🔦 🐺 💤 🔭 🦔 🦝 🕛 🛏 🦊 ☄ 🏮|the night owl|in the shadows|A moonbeam falls on one card.
wedding|Bridal Wedding|#be123c #7c3aed|💕|👰 🤵 💍 💐 💒 🎂 🕊 💌 🔔 💃 📷 🎊 👠 🌹 🎁 🎻 🕯 🎀|the best man|under the veil|Two of these were made for each other.
music|Melodic Band|#7c3aed #be123c|🎵|🎸 🥁 🎤 🎹 🎷 🎺 🎻 🎧 🎶 🔊 👩‍🎤 🪕 🎼 📻 💿 🎫 🤘 🎛|the drummer|backstage|A one, a two, a one-two-three-four!
eco|Evergreen Planet|#047857 #0369a1|🍃|🌍 ♻ 🌱 🌳 🚲 ☀ 💧 🐝 🌬 🐢 🔋 🐳 💡 🐼 🌊 🗑 🌻 🚆|the tree planter|in the recycling|Nothing is wasted, not even a miss.
funfair|Whirling Funfair|#c026d3 #b45309|⭐|🎡 🎢 🎠 🎟 🍭 🎈 🍿 🎯 🧸 🎪 🌭 🍦 🎆 🤡 👻 🦆 🥤 🏰|the ticket seller|at the top of the wheel|Everyone is a winner!
cute|Fluffy Friends|#db2777 #7c3aed|💕|🐰 🐼 🐥 🐨 🐱 🐶 🐹 🧸 🦄 🦔 🦦 🌸 🎀 🐧 🍓 🌈 🧁 🐑|the smallest bunny|under the blanket|Aww. Someone is bad at hiding.
crafts|Handmade Workshop|#be123c #c026d3|✨|🧶 🧵 ✂ 🧷 🎀 🖌 📏 🧣 🖍 👗 🧦 🎨 🏺 📌 🧸 🧤 🧺 📎|the knitter|in the sewing box|Follow the loose thread.
beach|Sandy Shore|#0e7490 #2563eb|🌊|🏖 🐚 🦀 🏄 🌴 ☀ 🍦 🕶 🌊 ⛵ 🩱 🏐 🥥 🐬 🏊 🩳 🧴 🏝 🍉|the lifeguard|under the sand|The tide is out, and it has left a clue.
birds|Feathered Flock|#0369a1 #0f766e|☁|🦜 🦉 🦅 🦩 🦚 🦢 🦆 🐧 🐦 🕊 🐓 🐣 🦃 🥚 🌳 🐛 🎶 🔭|a little bird|in the nest|Tweet, tweet! The news is all over the treetops.
movies|Blockbuster Cinema|#dc2626 #475569|⭐|🎬 🍿 🎥 🎟 🎞 🥤 ⭐ 🏆 📺 🕶 🎭 🍫 💺 📼 🦸 🛋 📸 🦖|the director|behind the scenes|Lights, camera… spoiler!
bakery|Sugar-Dusted Bakery|#b45309 #db2777|🌾|🥐 🧁 🍞 🥖 🍰 🍪 🥧 🥨 🍩 👩‍🍳 🥯 🎂 🧈 🥚 🧇 🥛 🍫 🌾|the baker|behind the oven|Follow the trail of crumbs.
dinosaurs|Prehistoric Valley|#15803d #0f766e|🌿|🦖 🦕 🌋 🥚 🦴 ☄ 🌿 👣 🐊 🌴 🦷 🦎 🐢 ⛏ 🍖 🐚 🌲 🦈|the fossil hunter|under the rocks|Stomp, stomp! Those footprints are fresh.
circus|Big-Top Circus|#dc2626 #b45309|⭐|🎪 🤡 🤹 🐘 🦁 🎩 🤸 🎈 🍿 🎟 🐎 🥁 🐒 🔥 🎺 🐯 🚲 🏋|the ringmaster|under the big top|Roll up, roll up!
vikings|Viking Saga|#475569 #dc2626|🌊|🪓 🛡 ⛵ ⚔ 🐉 🧔 🌊 🐺 ⚡ 🔨 🍖 🏔 🔥 📯 ❄ 🐟 🦅 💰|the skald|across the fjord|The runes have been cast.
storm|Stormy Tempest|#475569 #4338ca|☁|⛈ ⚡ 🌪 ☔ 🌬 🌊 🌀 ☁ 💧 🔦 🌫 🕯 🧥 💨 🌈 🍃|the storm chaser|in the eye of the storm|A flash of lightning shows it all.
mountains|Alpine Summit|#475569 #0369a1|☁|🏔 🧗 🥾 🦅 🐐 🌲 🎒 🧭 ⛺ 🚠 🌄 🗺 🏞 ❄ 🐻 🚵 🦌 ⛷|the mountain guide|over the ridge|An echo comes back with the answer.
monochrome|Black-and-White Checkerboard|#475569 #4338ca|✨|🐼 🦓 🐧 ⚽ 🎹 🎲 🐄 ♟ 🦨 🎱 🎩 ☯ 📰 🍙 👻 ⛄ 🕊 🎬|the zebra|between the stripes|There it is, in black and white.
japan|Blossom Japan|#be123c #4338ca|🌸|🍣 🗻 ⛩ 🌸 🏯 👘 🍜 🚅 🍵 🎏 🍙 🏮 🗼 🎎 🍱 🍡 🎋 🥋|the tea master|behind the paper screen|A falling petal points the way.
brazil|Samba Carnival|#15803d #0f766e|✨|💃 🥁 🦜 ⚽ 🎭 🌴 🏖 🎺 🐆 🥥 🎉 ☕ 🦥 🍍 🦙 🦚|the drummer|in the parade|Follow the beat of the drums.
history|Ancient Museum|#b45309 #475569|⌛|🏛 🏺 📜 🗿 👑 🦴 ⚔ 🏰 🖼 ⌛ 🦖 🗺 🛡 🕯 🚂 🗝 🎩 ⛵|the curator|in the archive|History repeats itself, and so do cards.
science|Bubbling Laboratory|#0f766e #7c3aed|⚛|🧪 🔬 🧬 ⚗ 👩‍🔬 🥽 🥼 🧲 🧫 ⚛ 🔭 💡 🦠 🧠 🌡 ⚡ 💥 🔋|the professor|under the microscope|Eureka! The results are in.
mexico|Fiesta Mercado|#c026d3 #c2410c|🌺|🌮 🌯 🌶 🥑 🌵 🎺 🌽 💃 🎸 💀 🎉 🦎 ☀ 🍅 🌼 🍫 🦅 🤼|the mariachi|inside the piñata|¡Ándale! Give it one more swing.
gaming|Pixel Arcade|#7c3aed #0e7490|⚡|🎮 🕹 👾 🍄 ⭐ 🏆 🎧 ⚔ ❤ 💰 👻 🏎 🖥 💎 🗝 🛡 🐉 🍒|player two|in the secret level|Cheat code accepted.
newyear|Midnight Countdown|#4338ca #b45309|✨|🎆 🎉 🕛 🥳 🎊 📅 🎈 🧨 🎩 🎶 💃 ✨ 🔔 🌃 ⭐ 🍇|the timekeeper|behind the clock|Three, two, one… surprise!
space|Cosmic Orbit|#4338ca #7c3aed|✨|🚀 🪐 👩‍🚀 🌙 ⭐ 🛰 ☄ 🌍 🔭 👽 🛸 🌌 ☀ 📡 🤖 👾 🕳 ✨|mission control|behind the moon|Three, two, one… we have a signal!
reptiles|Scaly Swamp|#15803d #4d7c0f|🌿|🐍 🦎 🐊 🐢 🐸 🦖 🥚 🦕 🐉 🦗 🌵 🌿 ☀ 🌴|the gecko|under a warm rock|Sssomething slithered this way.
monsters|Monstrous Lair|#15803d #7c3aed|🐾|🧟 🧛 👹 👾 🐺 👻 🐉 🦑 👽 💀 🦖 🧠 🦇 👁 🕷 👣 🦍 😈|the friendly monster|under the bed|Grrr! That means “look over here”.
hospital|Healing Hospital|#0f766e #2563eb|➕|🏥 👩‍⚕ 🩺 🚑 🩹 🌡 😷 🦴 🛏 🥼 🦽 🔬 ❤ 📋 🦠 🧼 💐 🦷|the doctor|behind the curtain|The X-ray shows it clearly.
fastfood|Sizzling Diner|#dc2626 #a16207|⭐|🍔 🍟 🌭 🍕 🥤 🍗 🌮 🍩 🍦 🥪 🍿 🌯 🥡 🥓 🧂 🥨 🍪 🧀|the fry cook|under the bun|Order up!
police|Undercover Patrol|#2563eb #475569|⭐|👮 🚓 🚨 🕵 🔦 🐕 🔒 ⚖ 🚁 🍩 💰 🏍 📻 🚧 👩‍⚖ 🔑 👣 🚦|the sergeant|behind the tape|A witness has come forward.
bees|Honey Hive|#b45309 #a16207|✨|🐝 🍯 🌻 🌼 🌷 👑 🌸 🐻 🦋 ☀ 🌺 🌳 🐞 🍀 🕯 🌹|the queen bee|deep in the hive|Bzzz! A waggle dance shows the way.
lights|Glowing Festival|#c2410c #7c3aed|✨|🪔 🕯 🎆 🏮 ✨ 🎁 🍬 👪 🌼 🌟 🧨 🛕 💡 🌙 🥻 🎶|the lamplighter|where the lamps glow|One flame burns a little brighter.
canada|Maple North|#dc2626 #be123c|❄|🍁 🏒 🦌 🐻 🥞 🌲 🛶 🏔 ❄ 🐺 🐟 🥌 🦆 🏞 ⛸ 🐳|the moose|beyond the pines|Sorry to interrupt, but here is a clue.
flowers|Petal Bouquet|#db2777 #c026d3|🍃|🌹 🌻 🌷 🌸 🌺 🌼 💐 🐝 🦋 🌱 🌿 🍀 🐞 🏺 ☀ 💧 🎀 🌾|the florist|among the petals|Follow your nose. Something smells sweet.
stoneage|Stone-Age Cave|#b45309 #475569|👣|🔥 🦴 🐘 🍖 🪓 🏹 ⛰ 👣 🐅 🐺 🦌 🐂 🌋 ✋ 🗿 🐟|the cave painter|at the back of the cave|Ug! It is painted on the wall.
purple|Violet Purple|#7c3aed #c026d3|✨|🍇 💜 🔮 👾 ☂ 🦄 🌌 😈 🍠 🐙 🟣 🧞 🎆 👚 🦑 🍬|the plum fairy|in the purple haze|It came through the grapevine.
bugs|Buzzing Bugs|#4d7c0f #15803d|🍃|🐞 🦋 🐝 🐜 🐛 🦗 🕷 🐌 🦟 🦂 🕸 🍃 🌼 🔍 🍯 🍄 🌿 🌻|the ladybird|under a leaf|The ants have marched off in a line.
halloween|Haunted Manor|#c2410c #7c3aed|🕸|👻 🎃 🦇 🕷 💀 🧛 🧙 🏚 🕯 🧟 🕸 🍬 🌕 🐈 🦉 🧹 🐺 🔮|the ghost|behind the cobwebs|Boo! Sorry. It only wanted to help.
island|Tropical Island|#0f766e #15803d|🌺|🏝 🌴 🥥 🍍 🦜 🌺 🌋 🐠 🐢 🛶 🐚 🌊 🥭 🦀 🏄 ☀ 🍌 🦎|the castaway|behind the palms|A message in a bottle has washed ashore.
firefighters|Blazing Fire Station|#dc2626 #c2410c|🔥|🚒 👩‍🚒 🧯 🔥 🚨 ⛑ 💧 🪓 🚑 🚁 🔔 🐕 🐈 📞 🧤 👢 🦺 💨|the fire chief|up the ladder|Nee-naw! Help is on its way.
weather|Changeable Skies|#0369a1 #475569|🌀|☀ 🌧 🌈 ⚡ ❄ 🌪 ☁ ☔ 🌬 🌡 🌫 💧 ⛄ 🌀 🧊 🌊 🔥 🪁|the forecaster|behind a cloud|The outlook is bright, with a chance of pairs.
arabia|Moonlit Bazaar|#7c3aed #b45309|✨|🧞 🐪 🕌 🪔 🏺 🌙 💎 🏜 🌴 🐍 🧆 🧿 💰 🐒 🍵 ⭐ 👳 🐅|the genie|inside the lamp|Your wish is granted.
baby|Tiny Nursery|#0369a1 #db2777|⭐|👶 🍼 🧸 🧷 🛁 🦆 🧦 🌙 💤 🎀 👣 🤱 🎶 🥣 🎈 🐑 👪 🧴|the babysitter|in the cot|Peekaboo!
orange|Tangerine Orange|#c2410c #b45309|✨|🍊 🥕 🦊 🎃 🏀 🐅 🔥 🧡 🦧 🍁 🥭 🦐 📙 🦺 🐡 🥧 🦁 🍂|the fox|under the peel|Orange you glad of a clue?
skiing|Snowy Slopes|#0369a1 #2563eb|❄|⛷ 🏂 🏔 🚠 🛷 ⛸ 🧤 🥽 ❄ 🏒 🌲 ☕ 🧣 🥌 ⛄ 🧥 🌨 🥇|the ski instructor|off the piste|Follow the fresh tracks.
home|Homely House|#b45309 #dc2626|🔑|🏠 🛋 🛏 🚪 🪑 📺 🛁 🔑 💡 🖼 🕰 🧹 🍽 🚿 🧺 📚 🐈 📦|the neighbour|down the back of the sofa|It is always in the last place you look.
fashion|Stylish Wardrobe|#c026d3 #4338ca|✨|👗 👠 👜 👒 👖 🕶 👕 🧥 👟 🧣 🎩 👢 🧢 👔 💄 🧤 🧦 💍 👘|the tailor|at the back of the wardrobe|Matching is very much in fashion.
elements|Elemental Forces|#dc2626 #2563eb|✨|🔥 💧 🌪 ⛰ ⚡ ❄ 🌊 🌱 🌋 🌬 ☀ 🌙 💎 🧊 ☁ 🌍|the keeper of the flame|between fire and water|Earth, air, fire and water all agree.
rackets|Centre-Court Rally|#4d7c0f #047857|⭐|🎾 🏸 🏓 🏆 👟 🧢 🥅 🍓 🏟 🩳 🥇 👕 ☀ 👏 💪 🥤|the umpire|on the baseline|Advantage: you.
camping|Campfire Tales|#047857 #0e7490|🌲|⛺ 🔥 🔦 🌲 🎒 🧭 🥾 🛶 🐻 🎣 🌌 🌭 🗺 🦉 🪓 🦟 🎸 🌙|the scout leader|behind the tent|Gather round. The fire has a tale to tell.
love|Sweetheart Valentine|#be123c #db2777|💕|❤ 🌹 🍫 💍 💐 🧸 😍 💑 🏹 🕯 🦢 🎁 🍓 🎀 🕊 🎻 🍰 🎈|Cupid|inside a love letter|Every card has a perfect match.
aliens|Galactic Invasion|#7c3aed #4338ca|✨|👽 🛸 🚀 🤖 🪐 👾 🌌 🛰 ☄ 👩‍🚀 ⭐ 📡 💥 🖖 🌙 ⚡ 🦾 🔭|the visitor|aboard the mothership|Greetings, earthling. We bring a clue.
kitchen|Sizzling Kitchen|#c2410c #dc2626|🔥|🍳 👩‍🍳 🍲 🥄 🧂 🧅 🧄 🥣 🍽 🧈 🥕 🍅 🥧 ⏲ 🍞 🥚 🌶 🥘|the chef|in the pantry|Here is the secret ingredient.
maths|Clever Numbers|#2563eb #7c3aed|♾|🧮 📐 ➕ ➗ 🔢 📏 ✖ ➖ 📊 ♾ 🎲 ✏ 🔺 💯 🧠 📈 ⚖ 🥧|the mathematician|between the brackets|It all adds up.
cats|Purring Cats|#c2410c #db2777|🐾|🐱 🧶 🐟 🐭 🥛 🐾 📦 💤 🐦 🛋 🧺 🔔 🦁 🐯 🎀 🐆 🦋 🥣|the cat|under the sofa|Meow. A tail twitches toward one card.
italy|Italian Piazza|#15803d #0f766e|🌿|🍕 🍝 🛵 🏛 🍨 🍅 ☕ 🍇 🧀 ⛲ 🎭 🍋 🛶 🏎 🎨 🌋 ⚽ 🎻|Nonna|across the piazza|Mamma mia, it was there all along!
plants|Leafy Greenhouse|#047857 #4d7c0f|💧|🌵 🌱 🌿 🌴 🌳 🌲 🍀 🌻 🍁 🎋 🌾 🌷 🍃 🌺 🍄 🌹 ☀ 💧|the botanist|behind the leaves|A tendril curls toward one card.
zoo|Roaring Zoo|#15803d #0f766e|🐾|🦁 🐼 🐘 🦒 🐵 🐧 🐯 🦓 🐨 🦘 🐻 🦩 🦛 🐊 🦊 🐍 🦍 🦏 🐪 🦚 🐢 🦙|the zookeeper|behind the fence|It is feeding time, and someone is peeking out.
pets|Cuddly Pets|#db2777 #b45309|🐾|🐶 🐱 🐹 🐰 🐠 🦜 🐢 🐭 🐩 🦴 🦎 🐾 🧶 🦔 🐴 🐍 🥕 🎾|the vet|behind the basket|A pair of whiskers pokes out.
office|Busy Office|#475569 #2563eb|📎|💼 💻 📎 ☕ 📊 🖨 📅 📁 ☎ 👔 🖊 🏢 📌 📧 👩‍💼 📈 🗄 ⏰|the boss|in the filing cabinet|This meeting could have been a hint.
sushi|Fresh Sushi Bar|#be123c #c026d3|🌊|🍣 🍱 🍙 🥢 🍤 🍜 🍵 🐟 🍚 🍥 🥟 🍡 🦑 🍘 🥒 🥑 🏮 🍢|the sushi chef|under the seaweed|Here it comes, round on the belt.
jungle|Wild Jungle|#15803d #047857|🌿|🐒 🦜 🐅 🐍 🦍 🌴 🐸 🦥 🐆 🦋 🐊 🦧 🍌 🌺 🦎 🌿 🐘 🕷 🐜|the parrot|behind the vines|The drums carry news through the trees.
fantasy|Legendary Quest|#7c3aed #4338ca|✨|🐉 🧙 🧝 ⚔ 🏰 🦄 🔮 🛡 🏹 💎 📜 👹 💍 🗺 🧚 🎲 🔥 🗝|the old wizard|in the dragon’s hoard|The prophecy is coming true.
blue|Sapphire Blue|#2563eb #0369a1|✨|🐳 🌊 💙 🦋 💎 👖 🐬 💧 🧢 🐟 🧊 📘 🌀 🚙 🧿 ❄ 🌍 🦕|the bluebird|in the deep blue|Here is a clue, out of the blue.
treasure|Lost Treasure|#b45309 #dc2626|✨|💎 🗺 💰 🗝 🧭 👑 🏺 📜 🔦 🗿 💍 🛕 ⛏ 🐍 💀 🕸 🎒 🏆|the explorer|behind the secret door|The old map was right after all.
money|Golden Bank|#047857 #0e7490|💲|💰 💵 🏦 💳 📈 💎 🐷 👛 🧾 🔒 💼 🧮 🤑 🏧 👑 ⚖ 🔑 📊|the banker|in the vault|Here is a tip, free of charge.
barbecue|Smoky Barbecue|#dc2626 #475569|🔥|🍖 🌭 🍔 🔥 🌽 🥩 🍗 🍢 🌶 🥗 🍉 🥤 🧅 🥓 ☀ 👨‍🍳 🧂 🥔|the grill master|behind the smoke|This one is ready to flip.
horses|Galloping Stables|#b45309 #dc2626|🌾|🐴 🏇 🥕 🍎 🌾 🦄 👢 🏆 🤠 🎠 🦓 🏵 🌳 🧹 🏅 🐕|the stable hand|under the straw|Clip-clop! Follow the hoofprints.
faith|Heavenly Choir|#0369a1 #b45309|☁|👼 🕊 🙏 ⛪ 🕯 📖 🌈 😇 🔔 ⭐ 🎶 🐑 ☁ 📿 🎺 🍞|the angel|above the clouds|Seek, and you shall find.
vehicles|Rush-Hour Traffic|#dc2626 #2563eb|🛣|🚗 🚌 🚂 ✈ 🚲 🚒 🚜 🚁 🏍 🚚 ⛵ 🚕 🚑 🛴 🚓 🚢 🚀 🛵 🏎|the driver|at the next junction|Beep beep! Turn here.
winter|Frosty Winter|#0369a1 #4338ca|❄|⛄ ❄ 🧣 🧤 🛷 ⛸ ⛷ ☕ 🧊 🌲 🧥 🌨 🏂 🔥 🧦 🏔 🐧 🦌|the snowman|under the snowdrift|Jack Frost has drawn a map on the window.
critters|Pocket Critters|#dc2626 #b45309|⚡|⚡ 🔥 💧 🌿 🐉 🐢 🐭 🦊 🥚 👻 🦋 🎒 🧢 🦆 🏆 🎮 ⭐ 🦎|your trainer|in the tall grass|A wild clue appears!
seafood|Salty Fish Market|#0e7490 #2563eb|🌊|🦞 🦀 🦐 🦪 🐟 🦑 🐙 🍣 🍋 🥘 🐚 🧊 🍟 🧈 🎣 ⚓|the fishmonger|under the ice|Here is the catch of the day.
fruit|Juicy Orchard|#dc2626 #be123c|🍃|🍓 🍌 🍉 🍍 🍎 🍇 🍊 🥭 🍒 🥝 🍋 🍐 🥥 🍈 🥑 🧃 🍅 🌳|the fruit picker|on the highest branch|This one is ripe for picking.
flight|Soaring Skies|#0369a1 #2563eb|☁|✈ 🚁 🦅 🪁 🚀 🎈 🪂 🦋 🐝 🛸 🦇 🕊 👩‍✈ ☁ 🦉 🛰 🦜 🧚|the pilot|above the clouds|This is your captain speaking.
park|Leafy Playground|#15803d #0369a1|🍃|🌳 🪁 ⛲ 🦆 🐿 🐕 ⚽ 🚲 🛴 🍦 🥏 🌷 🧺 🛹 🎈 🏃 ☀ 🕊|the park keeper|behind the bench|Ready or not, here it comes!
fairytale|Enchanted Tale|#7c3aed #db2777|✨|🧚 🏰 👸 🐸 🦄 🐉 🍎 👠 🐺 🧙 🍄 👑 🌹 📖 🧜 🎃 🦢 🧝|the fairy godmother|in the enchanted wood|Once upon a time, there was a clue.
harvest|Thankful Harvest|#c2410c #b45309|🍂|🦃 🥧 🌽 🎃 🍂 🍎 🥔 🌾 🍞 👪 🍠 🍇 🍽 🍁 🕯 🏈 🧺 🚜|the cook|behind the pie|Here is one more thing to be thankful for.
ninjas|Shadow Dojo|#475569 #dc2626|☯|🥋 ⚔ 🏯 👊 🐉 🌙 🎋 ⛩ 🏮 💨 👤 📜 🐅 👺 🍜 🏹 ☯ 🥊|the sensei|in the shadows|Be still, and the answer will move first.
yellow|Sunshine Yellow|#a16207 #b45309|✨|🍌 🍋 🌻 🐥 ⭐ 🧀 🐝 🌽 ☀ 🚕 💛 👑 🌙 ⚡ 🔔 🍯 🧈 😀|the canary|in a sunbeam|Follow the yellow road.
cosy|Cosy Corner|#b45309 #be123c|✨|☕ 🛋 📖 🧦 🕯 🐈 🧶 🔥 🍪 🧸 📺 💤 🧣 🥞 🧩 🎧 🛏 🌧|the sleepy cat|under the blanket|No hurry. Have another sip first.
fitness|Mighty Gym|#c2410c #475569|⚡|🏋 💪 🏃 👟 🧘 🚴 🥊 ⏱ 🥗 💧 🤸 🎽 🏊 🍌 🎧 ❤ 🧗 ⚖|the trainer|behind the weights|One more rep! You have got this.
toys|Playful Toy Box|#dc2626 #0369a1|⭐|🧸 🪀 🪁 🧩 🚂 🤖 🎲 🎈 ⚽ 🏎 🖍 🦖 🥁 🛴 🎮 🦆 🎎 🧱|the teddy bear|at the bottom of the toy box|The toys moved while you were not looking.
disco|Dazzling Disco|#c026d3 #7c3aed|✨|💃 🎧 🎶 🔊 🎤 🎛 💿 🕶 ✨ 👠 🌃 🎉 👟 💡 🎹 🌈|the DJ|on the dance floor|The spotlight swings round.
rain|Rainy Puddles|#2563eb #475569|💧|☔ 🌧 👢 🌈 💧 🧥 🐸 🐌 ☁ 🦆 ☕ ⚡ 🌬 📚 🧩 🌫|the duck|under the umbrella|Drip, drop. Look where the ripples start.
tea|Dainty Tea Party|#be123c #c026d3|🌸|☕ 🍰 🍵 🧁 🍪 🥪 🥄 🍯 🍋 🥛 🥐 🍓 🌹 👒 🍩 🥧 🍫 📖|the barista|in the tea leaves|The tea leaves are very clear today.
sweets|Sugary Sweet Shop|#db2777 #c026d3|✨|🍭 🍬 🍫 🍩 🧁 🍦 🍪 🍰 🍮 🍡 🍧 🍯 🎂 🥧 🍓 🧇 🍒 🍿|the sweet maker|at the bottom of the jar|Here is a little treat.
icecream|Frosted Parlour|#db2777 #7c3aed|❄|🍦 🍧 🍓 🍫 🍒 🧇 🍌 🥛 🥄 🧊 🥥 🍪 🥜 🍋 🥭 🚚 ☀ 🍬|the scooper|under the sprinkles|Quick, before it melts!
beauty|Glamorous Salon|#c026d3 #be123c|✨|💄 💅 💇 ✂ 🧴 💈 👠 🎀 💍 👗 🕶 🌹 🪒 👜 💎 🤳|the stylist|behind the mirror|Darling, you simply must look here.
green|Emerald Green|#15803d #047857|✨|🐸 🥦 🍀 🐢 🌵 🍏 🥝 🐊 🥒 🌲 💚 🥑 🦎 🐛 🥬 📗 🐍 🦖|the frog|in the greenery|You have the green light.
china|Lantern Festival|#dc2626 #b45309|✨|🐉 🏮 🧧 🐼 🥟 🧨 🥢 🍵 🥮 🎋 🍜 🎆 🍊 🀄 🐅 🍚 🏓 ☯|the dragon dancer|behind the lanterns|Good fortune is just one card away.
cycling|Freewheeling Ride|#a16207 #c2410c|💨|🚲 🚴 🛹 🛴 ⛰ 🛣 🔧 🔔 👟 🧢 🥇 💧 🗺 🎽 🕶 ⏱|the pacemaker|over the next hill|Ring ring! Coming through with a clue.
nature|Wild Meadow|#15803d #0369a1|🍃|🌳 🌻 🦋 🏞 🌈 🐝 🍄 🐦 ⛰ ☀ 🌿 🦌 🌊 🐞 🍁 🐇 🌷 🐸|the skylark|in the tall grass|The breeze has turned over a leaf.
robots|Robotic Workshop|#475569 #0e7490|⚡|🤖 🦾 ⚙ 🔋 🔧 🔩 🔌 🦿 💡 📡 💻 🧲 🕹 ⚡ 🛰 🧠 🏭 🎛|the robot|in the circuits|Beep boop. Scan complete.
groceries|Bustling Market|#15803d #0f766e|🏷|🛒 🍎 🥛 🍞 🧀 🥕 🥚 🥫 🍌 🧺 🐟 🥦 🧾 🍅 🧃 🥩 💐 💳|the grocer|in aisle three|It was on the list all along.
safari|Savannah Safari|#b45309 #c2410c|🐾|🦁 🐘 🦒 🦓 🦏 🦛 🐆 🐊 🐃 🚙 🦩 🐒 🌅 🐗 🦅 📷 🐍 🌳|the ranger|in the long grass|Fresh tracks lead to the waterhole.
cars|Turbo Speedway|#dc2626 #475569|💨|🏎 🚗 🏍 ⛽ 🏆 🚦 🔧 🛣 ⏱ 🚕 🚓 🛢 💨 👨‍🔧 🚚 🥇 🔑 🚧|the pit crew|round the next bend|The radio crackles on the last lap.
australia|Sunburnt Outback|#c2410c #be123c|☀|🦘 🐨 🐊 🏄 🕷 🐍 🏜 🦜 🦈 🦎 🐑 ☀ 🏏 🐠 🌏 🏉 🚙 🥝|the kookaburra|up a gum tree|G’day! No worries, here is a clue.
ocean|Deep-Sea Reef|#0369a1 #2563eb|🌊|🐙 🐠 🐬 🐳 🦈 🦀 🐢 🐡 🦑 🐚 🦞 🐟 🦐 🦪 🤿 🧜 🌊 ⚓ 🦦|the old turtle|among the coral|Blub, blub! Bubbles rise from a hiding place.
inventions|Clockwork Inventions|#b45309 #475569|⚙|💡 ⚙ 🕰 🚂 🔭 ☎ 🔧 🧲 📷 ✈ 🔋 📻 🧭 🎩 🔩 🗝 🥽 🚲|the inventor|among the cogs|Click, whirr, ding! The machine has an idea.
forest|Mossy Forest|#047857 #15803d|🍃|🌲 🦊 🦌 🦉 🍄 🐿 🦔 🐻 🌳 🐺 🐇 🌰 🦡 🍂 🦝 🐗 🐌 🌿 🐦|the wise owl|under the ferns|A twig snaps somewhere close by.
"""
