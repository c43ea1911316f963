"""Emoji with their names and tags, and English words with their like in other languages.

Derived from the Unicode CLDR annotations, © Unicode, Inc., under the Unicode License v3.

Written by scripts/build_word_tables.py. Change that, and not this.
"""
# ruff: noqa: E501

NAMES = """
⌚ watch .
⌛ hourglass hourglass_done .
⌨ keyboard .
⏰ alarm_clock .
⏱ stopwatch .
⏲ timer_clock .
☀ sun .
☁ cloud .
☂ umbrella .
☄ comet .
☎ telephone .
☕ hot_beverage hot_drink .
☘ shamrock .
☦ orthodox_cross .
☮ peace_symbol .
☯ yin_yang .
♟ chess_pawn .
♠ spade_suit .
♣ club_suit .
♥ heart_suit .
♦ diamond_suit .
♨ hot_springs .
♾ infinity .
⚓ anchor .
⚔ crossed_swords swords .
⚖ balance_scale scales .
⚗ alembic flask .
⚙ gear .
⚛ atom atom_symbol .
⚡ high_voltage lightning .
⚽ football soccer_ball .
⚾ baseball .
⛄ snowman .
⛈ thunderstorm .
⛏ pick pickaxe .
⛑ rescue_helmet .
⛓ chains .
⛩ shinto_shrine .
⛪ church .
⛰ mountain .
⛱ parasol .
⛲ fountain .
⛳ golf .
⛴ ferry .
⛵ sailboat .
⛷ skier .
⛸ ice_skate .
⛹ ball_player .
⛺ tent .
⛽ fuel_pump .
✂ scissors .
✈ airplane plane .
✉ envelope .
✏ pencil .
✒ black_nib .
✖ multiply .
✝ latin_cross .
✨ sparkles .
❄ snowflake .
❣ heart_exclamation .
❤ heart red_heart .
➕ plus .
➖ minus .
➗ divide .
⭐ star .
🀄 mahjong_tile .
🃏 joker .
🌀 cyclone .
🌁 foggy .
🌂 closed_umbrella .
🌄 mountain_sunrise .
🌅 sunrise .
🌇 sunset .
🌈 rainbow .
🌉 bridge .
🌊 water_wave wave .
🌋 volcano .
🌌 milky_way .
🌍 earth .
🌐 globe .
🌑 new_moon .
🌕 full_moon .
🌙 crescent_moon moon .
🌟 glowing_star .
🌠 shooting_star .
🌡 thermometer .
🌧 rain .
🌨 snow_cloud .
🌩 thundercloud .
🌪 tornado .
🌫 fog .
🌬 wind wind_face .
🌭 hot_dog .
🌮 taco .
🌯 burrito .
🌰 chestnut .
🌱 seedling .
🌲 evergreen_tree pine_tree .
🌳 deciduous_tree tree .
🌴 palm_tree .
🌵 cactus .
🌶 chilli hot_pepper .
🌷 tulip .
🌸 cherry_blossom .
🌹 rose .
🌺 hibiscus .
🌻 sunflower .
🌼 blossom .
🌽 corn .
🌾 wheat .
🌿 herb .
🍀 clover .
🍁 maple_leaf .
🍂 fallen_leaf .
🍄 mushroom toadstool .
🍅 tomato .
🍇 grapes .
🍈 melon .
🍉 watermelon .
🍊 orange tangerine .
🍋 lemon .
🍌 banana .
🍍 pineapple .
🍎 apple red_apple .
🍏 green_apple .
🍐 pear .
🍒 cherries .
🍓 strawberry .
🍔 hamburger .
🍕 pizza .
🍗 drumstick poultry_leg .
🍘 rice_cracker .
🍙 rice_ball .
🍚 cooked_rice .
🍛 curry_rice .
🍜 noodles steaming_bowl .
🍝 spaghetti .
🍞 bread .
🍟 french_fries .
🍠 sweet_potato .
🍡 dango .
🍢 oden .
🍣 sushi .
🍤 fried_shrimp .
🍥 fish_cake .
🍧 shaved_ice .
🍨 ice_cream .
🍩 doughnut .
🍪 cookie .
🍫 chocolate_bar .
🍬 candy .
🍭 lollipop .
🍮 custard .
🍯 honey_pot .
🍰 shortcake .
🍱 bento_box .
🍲 stew .
🍳 cooking fried_egg .
🍵 tea .
🍼 baby_bottle .
🍽 plate .
🍿 popcorn .
🎀 ribbon .
🎁 present wrapped_gift .
🎂 birthday_cake .
🎃 pumpkin .
🎄 christmas_tree .
🎅 santa_claus .
🎆 fireworks .
🎇 sparkler .
🎈 balloon .
🎉 party_popper .
🎊 confetti_ball .
🎋 tanabata_tree .
🎍 pine_decoration .
🎎 japanese_dolls .
🎏 carp_streamer .
🎐 wind_chime .
🎒 backpack .
🎓 graduation_cap .
🎖 military_medal .
🎗 reminder_ribbon .
🎙 studio_microphone .
🎚 level_slider .
🎛 control_knobs .
🎞 film_frames .
🎟 admission_tickets ticket .
🎠 carousel_horse .
🎡 ferris_wheel .
🎢 roller_coaster .
🎣 fishing_pole .
🎤 microphone .
🎥 movie_camera .
🎧 headphone headphones .
🎨 artist_palette palette .
🎩 top_hat .
🎪 circus_tent .
🎬 clapper_board .
🎭 performing_arts theatre_masks .
🎮 gamepad video_game .
🎯 bullseye .
🎱 pool_ball .
🎲 dice .
🎳 bowling .
🎵 musical_note .
🎶 musical_notes .
🎷 saxophone .
🎸 guitar .
🎹 musical_keyboard piano .
🎺 trumpet .
🎻 violin .
🎼 musical_score .
🎽 running_shirt .
🎾 tennis .
🎿 skis .
🏀 basketball .
🏂 snowboarder .
🏃 person_running runner .
🏄 person_surfing surfer .
🏅 medal sports_medal .
🏆 trophy .
🏇 horse_racing jockey .
🏈 american_football .
🏉 rugby_football .
🏊 person_swimming swimmer .
🏋 weightlifter .
🏌 golfer person_golfing .
🏍 motorcycle .
🏎 racing_car .
🏏 cricket_bat cricket_game .
🏐 volleyball .
🏑 field_hockey .
🏒 ice_hockey .
🏓 ping_pong .
🏔 snowy_mountain .
🏕 camping .
🏖 beach .
🏗 building_construction crane .
🏘 houses .
🏙 cityscape .
🏚 derelict_house old_house .
🏛 classical_building temple .
🏜 desert .
🏝 desert_island island .
🏞 national_park river_valley .
🏟 stadium .
🏠 house .
🏡 cottage .
🏢 office_building .
🏤 post_office .
🏥 hospital .
🏦 bank .
🏨 hotel .
🏪 convenience_store corner_shop .
🏫 school .
🏬 department_store .
🏭 factory .
🏮 lantern .
🏯 japanese_castle .
🏰 castle .
🏵 rosette .
🏷 label .
🏸 badminton .
🏺 amphora vase .
🐀 rat .
🐂 ox .
🐃 water_buffalo .
🐄 cow .
🐆 leopard .
🐉 dragon .
🐊 crocodile .
🐌 snail .
🐍 snake .
🐏 ram .
🐐 goat .
🐑 ewe sheep .
🐓 rooster .
🐔 chicken .
🐕‍🦺 service_dog .
🐗 boar .
🐘 elephant .
🐙 octopus .
🐚 shell spiral_shell .
🐛 bug caterpillar .
🐜 ant .
🐝 bee honeybee .
🐞 lady_beetle ladybird .
🐟 fish .
🐠 tropical_fish .
🐡 blowfish .
🐢 turtle .
🐣 hatching_chick .
🐤 baby_chick .
🐥 chick .
🐦 bird .
🐧 penguin .
🐨 koala .
🐩 poodle .
🐪 camel .
🐬 dolphin .
🐭 mouse mouse_face .
🐮 cow_face .
🐯 tiger tiger_face .
🐰 rabbit rabbit_face .
🐱 cat cat_face .
🐲 dragon_face .
🐳 spouting_whale whale .
🐴 horse horse_face .
🐵 monkey monkey_face .
🐶 dog dog_face .
🐷 pig pig_face .
🐸 frog .
🐹 hamster .
🐺 wolf .
🐻 bear .
🐼 panda .
🐽 pig_nose .
🐾 paw_prints .
🐿 chipmunk squirrel .
👀 eyes .
👁 eye .
👂 ear .
👃 nose .
👄 mouth .
👑 crown .
👒 sun_hat .
👓 glasses .
👔 necktie .
👖 jeans .
👗 dress .
👘 kimono .
👛 purse .
👜 handbag .
👝 clutch_bag .
👟 running_shoe .
👢 boot .
👣 footprints .
👦 boy .
👧 girl .
👨 man .
👩 woman .
👩‍⚕ doctor .
👩‍⚖ judge woman_judge .
👩‍✈ pilot woman_pilot .
👩‍🌾 farmer woman_farmer .
👩‍🍳 cook woman_cook .
👩‍🎓 student woman_student .
👩‍🎤 singer woman_singer .
👩‍🎨 artist woman_artist .
👩‍🏫 teacher woman_teacher .
👩‍🏭 factory_worker .
👩‍💻 technologist woman_technologist .
👩‍💼 office_worker .
👩‍🔧 mechanic woman_mechanic .
👩‍🔬 scientist woman_scientist .
👩‍🚀 astronaut woman_astronaut .
👩‍🚒 firefighter woman_firefighter .
👩‍🦲 woman_bald .
👪 family .
👮 police_officer .
👰 bride .
👴 old_man .
👵 old_woman .
👶 baby .
👷 builder construction_worker .
👸 princess .
👹 ogre .
👺 goblin .
👻 ghost .
👼 angel baby_angel .
👽 alien .
👾 alien_monster pixel_monster .
💂 guard .
💃 dancer woman_dancing .
💄 lipstick .
💆 massage .
💇 haircut .
💈 barber_pole .
💌 love_letter .
💍 ring .
💎 gem gem_stone .
💏 kiss .
💐 bouquet .
💒 wedding .
💓 beating_heart .
💔 broken_heart .
💖 sparkling_heart .
💗 growing_heart .
💙 blue_heart .
💚 green_heart .
💛 yellow_heart .
💜 purple_heart .
💞 revolving_hearts .
💟 heart_decoration .
💡 light_bulb .
💢 anger_symbol .
💤 snore zzz .
💥 bang collision .
💧 droplet water_drop .
💪 flexed_biceps strong_arm .
💫 dizzy swirling_star .
💬 speech_balloon .
💭 thought_balloon .
💮 white_flower .
💯 hundred_points top_marks .
💰 money_bag .
💱 currency_exchange .
💳 credit_card .
💴 yen_banknote .
💵 dollar_banknote .
💶 euro_banknote .
💷 pound_banknote .
💹 chart_increasing .
💺 seat .
💻 laptop .
💼 briefcase .
💽 computer_disk .
💾 floppy_disk .
💿 optical_disk .
📀 dvd .
📁 file_folder .
📅 calendar .
📇 card_index .
📈 rising_chart .
📉 chart_decreasing .
📊 bar_chart .
📋 clipboard .
📌 pushpin .
📍 round_pushpin .
📎 paperclip .
📏 ruler straight_ruler .
📐 set_square triangular_ruler .
📑 bookmark_tabs .
📒 ledger .
📓 notebook .
📕 closed_book .
📖 open_book .
📗 green_book .
📘 blue_book .
📙 orange_book .
📚 books .
📜 scroll .
📝 memo .
📞 telephone_receiver .
📟 pager .
📠 fax_machine .
📡 radio_dish satellite_antenna .
📢 loudspeaker .
📣 megaphone .
📤 outbox_tray .
📥 inbox_tray .
📦 package .
📧 e_mail .
📨 incoming_envelope .
📫 closed_mailbox .
📬 mailbox .
📭 open_mailbox .
📮 postbox .
📯 postal_horn .
📰 newspaper .
📱 mobile_phone .
📷 camera .
📹 video_camera .
📺 television .
📻 radio .
📼 videocassette .
📽 film_projector .
📿 prayer_beads .
🔇 muted_speaker .
🔊 speaker .
🔋 battery .
🔌 electric_plug .
🔍 magnifying_glass .
🔑 key .
🔒 lock locked .
🔓 unlocked .
🔔 bell .
🔖 bookmark .
🔗 link .
🔥 fire .
🔦 flashlight .
🔧 wrench .
🔨 hammer .
🔬 microscope .
🔭 telescope .
🔮 crystal_ball .
🕉 om .
🕊 dove .
🕋 kaaba .
🕌 mosque .
🕍 synagogue .
🕎 menorah .
🕞 three_thirty .
🕟 four_thirty .
🕠 five_thirty .
🕡 six_thirty .
🕢 seven_thirty .
🕣 eight_thirty .
🕤 nine_thirty .
🕥 ten_thirty .
🕦 eleven_thirty .
🕧 twelve_thirty .
🕯 candle .
🕰 mantelpiece_clock old_clock .
🕳 hole .
🕵 detective .
🕶 sunglasses .
🕷 spider .
🕸 spider_web .
🕹 joystick .
🕺 man_dancing .
🖇 linked_paperclips .
🖊 pen .
🖋 fountain_pen .
🖌 paintbrush .
🖍 crayon .
🖤 black_heart .
🖥 desktop_computer .
🖨 printer .
🖱 computer_mouse .
🖲 trackball .
🖼 framed_picture painting .
🗄 file_cabinet .
🗑 wastebasket .
🗒 spiral_notepad .
🗓 spiral_calendar .
🗜 clamp .
🗝 old_key .
🗣 speaking_head .
🗳 ballot_box .
🗺 map world_map .
🗻 mount_fuji .
🗼 tokyo_tower .
🗿 moai .
🚀 rocket .
🚁 helicopter .
🚂 locomotive steam_train .
🚃 railway_car .
🚅 bullet_train .
🚆 train .
🚇 metro .
🚈 light_rail .
🚉 station .
🚊 tram .
🚋 tram_car .
🚌 bus .
🚍 oncoming_bus .
🚎 trolleybus .
🚏 bus_stop .
🚐 minibus .
🚑 ambulance .
🚒 fire_engine .
🚓 police_car .
🚕 taxi .
🚖 oncoming_taxi .
🚗 automobile car .
🚘 oncoming_automobile .
🚙 jeep .
🚚 delivery_truck .
🚛 articulated_lorry lorry .
🚜 tractor .
🚝 monorail .
🚞 mountain_railway .
🚟 suspension_railway .
🚠 cable_car mountain_cableway .
🚡 aerial_tramway .
🚢 ship .
🚣 rower .
🚤 speedboat .
🚦 traffic_light .
🚧 barrier construction .
🚨 siren .
🚪 door .
🚲 bicycle .
🚴 cyclist person_biking .
🚵 mountain_biker .
🚶 person_walking walker .
🚽 toilet .
🚿 shower .
🛀 bath .
🛁 bathtub .
🛋 sofa .
🛌 sleeper .
🛍 shopping_bags .
🛎 bellhop_bell desk_bell .
🛏 bed .
🛑 stop_sign .
🛒 shopping_cart .
🛕 hindu_temple .
🛠 tools .
🛡 shield .
🛢 oil_drum .
🛣 motorway .
🛤 railway_track .
🛥 motor_boat .
🛫 airplane_departure .
🛬 airplane_arrival landing .
🛰 satellite .
🛳 passenger_ship .
🛴 kick_scooter .
🛵 motor_scooter .
🛶 canoe .
🛷 sled .
🛸 flying_saucer .
🛹 skateboard .
🛺 auto_rickshaw .
🤍 white_heart .
🤎 brown_heart .
🤖 robot .
🤡 clown clown_face .
🤰 pregnant_woman .
🤱 breast_feeding .
🤴 prince .
🤵 groom .
🤶 mrs_claus .
🤸 gymnast person_cartwheeling .
🤹 juggler person_juggling .
🤺 fencer person_fencing .
🤼 people_wrestling wrestlers .
🤿 diving_mask .
🥀 wilted_flower .
🥁 drum .
🥄 spoon .
🥅 goal_net .
🥇 gold_medal .
🥊 boxing_glove .
🥋 karate_suit .
🥌 curling_stone .
🥍 lacrosse .
🥎 softball .
🥏 flying_disc .
🥐 croissant .
🥑 avocado .
🥒 cucumber .
🥓 bacon .
🥔 potato .
🥕 carrot .
🥖 baguette baguette_bread .
🥗 green_salad .
🥘 paella .
🥙 stuffed_flatbread .
🥚 egg .
🥜 peanuts .
🥝 kiwi_fruit .
🥞 pancakes .
🥟 dumpling .
🥠 fortune_cookie .
🥡 takeout_box .
🥢 chopsticks .
🥣 bowl .
🥤 cold_drink .
🥥 coconut .
🥦 broccoli .
🥧 pie .
🥨 pretzel .
🥩 steak .
🥪 sandwich .
🥫 canned_food .
🥬 leafy_green lettuce .
🥭 mango .
🥮 moon_cake .
🥯 bagel .
🥻 sari .
🥼 lab_coat .
🥽 goggles .
🥾 hiking_boot .
🥿 flat_shoe .
🦀 crab .
🦁 lion .
🦂 scorpion .
🦃 turkey .
🦄 unicorn .
🦅 eagle .
🦆 duck .
🦇 bat .
🦈 shark .
🦉 owl .
🦊 fox .
🦋 butterfly .
🦌 deer .
🦍 gorilla .
🦎 lizard .
🦏 rhinoceros .
🦐 shrimp .
🦑 squid .
🦒 giraffe .
🦓 zebra .
🦔 hedgehog .
🦕 sauropod .
🦗 cricket .
🦘 kangaroo .
🦙 llama .
🦚 peacock .
🦛 hippopotamus .
🦜 parrot .
🦝 raccoon .
🦞 lobster .
🦟 mosquito .
🦠 microbe .
🦡 badger .
🦢 swan .
🦥 sloth .
🦦 otter .
🦧 orangutan .
🦨 skunk .
🦩 flamingo .
🦪 oyster .
🦮 guide_dog .
🦯 white_cane .
🦴 bone .
🦵 leg .
🦶 foot .
🦷 tooth .
🦸 superhero .
🦹 supervillain .
🦺 safety_vest .
🦼 motorized_wheelchair .
🦽 manual_wheelchair .
🦾 mechanical_arm robot_arm .
🦿 mechanical_leg robot_leg .
🧀 cheese cheese_wedge .
🧁 cupcake .
🧂 salt .
🧃 beverage_box juice_box .
🧄 garlic .
🧅 onion .
🧆 falafel .
🧇 waffle .
🧈 butter .
🧉 mate .
🧊 ice .
🧍 person_standing .
🧎 person_kneeling .
🧒 child .
🧓 older_person .
🧔 person person_beard .
🧖 sauna .
🧗 climber person_climbing .
🧘 yoga .
🧙 mage wizard .
🧚 fairy .
🧛 vampire .
🧜 mermaid merperson .
🧝 elf .
🧞 genie .
🧟 zombie .
🧠 brain .
🧡 orange_heart .
🧢 billed_cap cap .
🧣 scarf .
🧤 gloves .
🧥 coat .
🧦 socks .
🧧 red_envelope .
🧨 firecracker .
🧩 puzzle_piece .
🧪 test_tube .
🧫 petri_dish .
🧬 dna .
🧭 compass .
🧮 abacus .
🧯 fire_extinguisher .
🧰 toolbox .
🧱 brick .
🧲 magnet .
🧳 luggage .
🧴 lotion lotion_bottle .
🧵 thread .
🧶 yarn .
🧷 safety_pin .
🧸 teddy_bear .
🧹 broom .
🧺 basket .
🧻 toilet_roll .
🧼 soap .
🧽 sponge .
🧾 receipt .
🧿 nazar_amulet .
🩰 ballet_shoes .
🩱 swimsuit .
🩳 shorts .
🩹 adhesive_bandage bandage .
🩺 stethoscope .
🪀 yo_yo .
🪁 kite .
🪂 parachute .
🪐 planet ringed_planet .
🪑 chair .
🪒 razor .
🪓 axe .
🪔 diya_lamp .
🪕 banjo .
"""

TAGS = """
⌚ time .
⌨ computer .
⏰ alarm clock .
⏲ clock timer .
⏳ hourglass hours .
☀ bright rays sunny .
☂ rain .
☃ snow .
☎ phone .
☔ rain umbrella .
☕ beverage caffeine coffee drink hot tea .
☘ irish .
☦ cross orthodox .
☪ crescent .
☮ peace peaceful symbol .
☯ tao taoist yang yin yinyang .
☸ buddhist dharma .
♟ chess pawn .
♠ spade suit .
♣ club clubs suit .
♥ hearts suit .
♦ diamond suit .
♨ hot hotsprings springs .
♾ forever unbounded .
⚒ hammer pick .
⚔ weapon .
⚖ scale weight .
⚙ cogwheel .
⚡ electric electricity thunder thunderbolt .
⚽ futbol soccer sport .
⚾ ball sport .
⛄ cold snow .
⛅ cloud cloudy sun .
⛈ lightning rain thunder .
⛑ hat helmet rescue .
⛓ chain .
⛩ shinto shrine .
⛪ chapel christian religion .
⛳ hole .
⛵ boat sailing sea yacht .
⛷ ski .
⛸ ice skate skating .
⛹ athletic ball basketball player .
⛺ camping .
⛽ fuel fuelpump gas gasoline pump .
✂ cut cutting .
✈ aeroplane fly flying jet travel .
✉ email letter .
✒ black nib .
✖ multiplication .
✝ cross latin .
✡ david star .
✨ magic sparkle .
❣ exclamation .
❤ emotion love .
➗ division math .
⭐ astronomy stars .
🀄 mahjong .
🌀 hurricane typhoon .
🌁 fog .
🌂 closed umbrella .
🌃 night .
🌄 morning mountains sunrise .
🌅 morning sun .
🌆 city cityscape dusk evening sunset .
🌇 dusk sun .
🌈 lgbt pride .
🌊 surf surfer surfing .
🌋 eruption .
🌌 milky space .
🌍 africa europe globe world .
🌎 americas earth globe world .
🌏 asia australia earth globe world .
🌐 earth meridians world worldwide .
🌑 moon new .
🌒 crescent waxing .
🌓 quarter .
🌔 waxing .
🌕 full moon .
🌖 waning .
🌗 quarter .
🌘 crescent waning .
🌙 crescent space .
🌚 face .
🌛 quarter .
🌜 quarter .
🌝 face .
🌞 bright heat shine sun sunny sunshine .
🌟 glow glowing shining sparkle star .
🌠 shooting star .
🌦 weather .
🌧 weather .
🌨 cloud cold snow weather .
🌩 cloud lightning .
🌪 weather .
🌫 cloud .
🌬 blow .
🌭 dog hot hotdog sausage .
🌮 mexican .
🌯 mexican .
🌱 sapling sprout .
🌲 evergreen forest pine tree .
🌳 deciduous forest .
🌴 palm tree tropical .
🌵 desert plant .
🌶 pepper .
🌸 blossom cherry .
🌹 red valentine .
🌻 plant .
🌼 flower .
🌽 crops maize .
🌾 grain grains plant .
🌿 plant .
🍀 leaf .
🍁 leaf maple .
🍂 autumn fall fallen falling leaf .
🍃 leaf wind .
🍅 vegetable .
🍇 grape .
🍊 citrus .
🍋 citrus .
🍌 fruit .
🍍 fruit .
🍏 apple green .
🍐 fruit .
🍒 berries cherry .
🍓 berry fruit .
🍔 burger hungry .
🍕 cheese food hungry pepperoni slice .
🍖 bone meat .
🍘 cracker rice .
🍙 ball rice .
🍚 cooked rice .
🍛 curry rice .
🍜 bowl chopsticks noodle ramen soup .
🍝 meatballs pasta .
🍞 food grain loaf toast wheat .
🍟 french fries .
🍠 potato .
🍤 fried prawn shrimp .
🍥 cake fish pastry .
🍦 cream dessert icecream restaurant .
🍧 ice shaved .
🍨 cream dessert food ice restaurant .
🍩 donut .
🍪 chip chocolate .
🍫 bar candy chocolate .
🍬 halloween tooth .
🍭 candy .
🍯 honey honeypot pot .
🍰 cake dessert pastry slice .
🍱 bento box .
🍲 pot soup .
🍳 breakfast egg fry frying pan .
🍴 cutlery fork knife .
🍵 beverage cup drink teacup .
🍼 babies baby birth born bottle infant milk newborn .
🍽 dinner fork .
🍿 corn pop .
🎁 birthday christmas gift wrapped .
🎂 bday birthday cake celebration pastry .
🎃 halloween lantern .
🎄 christmas tree .
🎅 christmas claus fairy father holiday santa xmas .
🎆 celebration .
🎇 fireworks sparkle .
🎉 party popper .
🎊 confetti .
🎋 tanabata .
🎍 decoration pine .
🎎 doll dolls japanese .
🎏 carp streamer .
🎐 bell chime wind .
🎑 ceremony .
🎒 backpacking bookbag school .
🎓 cap graduation .
🎖 award medal military .
🎗 reminder ribbon .
🎙 mic microphone studio .
🎚 level slider .
🎛 control knobs .
🎞 cinema film frames .
🎟 admission tickets .
🎠 carousel horse .
🎡 ferris wheel .
🎢 amusement coaster park roller .
🎣 fishing pole .
🎤 karaoke mic .
🎥 camera cinema film hollywood movie .
🎧 earbud .
🎨 colorful .
🎩 hat top tophat .
🎪 circus tent .
🎫 admission .
🎬 board clapper .
🎭 mask theater theatre .
🎮 controller .
🎯 bull dart .
🎱 ball billiard pool .
🎴 card cards .
🎵 music musical note .
🎶 music musical note notes .
🎷 instrument sax .
🎸 instrument music .
🎹 keyboard music musical .
🎺 instrument .
🎻 instrument .
🎼 musical score .
🎽 athletics running shirt .
🎾 racquet .
🎿 ski .
🏀 hoop sport .
🏂 ski snowboard .
🏃 marathon race racing run rush .
🏄 beach surf surfing waves .
🏅 award gold winner .
🏆 champion champs prize victory win winning .
🏇 horse racehorse racing riding .
🏈 american football .
🏉 football rugby sport .
🏊 freestyle swim swimming triathlon .
🏋 barbell bodybuilder deadlift lifter lifting powerlifting weight weights workout .
🏌 golf golfing pga .
🏍 racing .
🏎 car racing .
🏏 bat cricket .
🏐 game .
🏑 field game hockey .
🏒 game hockey ice puck .
🏓 ping pingpong pong .
🏔 cold mountain snow .
🏘 house .
🏙 city .
🏚 home house .
🏠 building home suburban suburbia .
🏡 garden home house suburbia .
🏢 building office .
🏣 japanese .
🏤 office .
🏥 doctor medicine .
🏪 store .
🏬 department store .
🏯 castle japanese .
🏷 tag .
🏸 game racquet shuttlecock .
🏹 archer archery arrow bow weapon .
🐃 buffalo water .
🐄 animals farm milk .
🐅 cat predator zoo .
🐆 cat .
🐇 bunny .
🐈 animal animals cats kitten pet .
🐊 zoo .
🐋 beach ocean .
🐌 slug .
🐍 serpent .
🐎 equestrian racehorse .
🐑 farm lamb wool .
🐒 banana .
🐔 bird .
🐕 animal animals dogs pet .
🐕‍🦺 dog service .
🐖 bacon pork .
🐗 pig .
🐙 creature .
🐛 insect .
🐝 bumblebee honey .
🐞 ladybug .
🐟 fishes fishing .
🐠 fish fishes tropical .
🐡 fish .
🐢 terrapin tortoise .
🐣 chick egg hatching .
🐤 baby chick .
🐧 antarctica .
🐨 marsupial .
🐩 dog .
🐫 camel hump .
🐬 ocean .
🐮 cow farm milk .
🐯 cat predator .
🐰 bunny .
🐱 animal kitten kitty pet .
🐲 dragon .
🐳 beach ocean .
🐴 equine farm horses .
🐵 banana .
🐶 animal pet puppies puppy .
🐷 bacon pork .
🐻 grizzly .
🐼 bamboo .
🐽 face nose pig smell snout .
🐾 paw paws print prints .
👀 body eye face look seeing .
👂 body ears hear hearing listen listening sound .
👃 body noses nosey odor smell smells .
👄 body kiss kissing lips lipstick .
👑 king queen royal royalty .
👒 hat hats .
👓 eye eyeglasses eyewear .
👔 shirt tie .
👕 clothes clothing dressed shirt tshirt .
👖 blue clothes clothing denim dressed pants trousers .
👗 clothes clothing dressed .
👚 blouse clothes clothing dress dressed shirt .
👛 handbag shopping .
👜 purse .
👝 bag clutch handbag pouch purse .
👞 feet foot man shoe shoes .
👟 athletic running shoe shoes sneaker .
👠 heel heels shoe shoes stiletto .
👡 sandal .
👣 barefoot footprint walk .
👤 bust silhouette .
👥 bust busts silhouette .
👦 child grandson kid son young .
👧 child daughter granddaughter kid young .
👨 bro .
👩‍⚕ health healthcare nurse therapist worker .
👩‍⚖ justice law .
👩‍✈ plane .
👩‍❤‍👨 couple relationship together .
👩‍❤‍👩 couple relationship together .
👩‍❤‍💋‍👨 babe bae dating kiss love romance .
👩‍❤‍💋‍👩 babe bae dating kiss love romance .
👩‍🌾 gardener rancher .
👩‍🍳 chef .
👩‍🎓 graduate .
👩‍🎤 actor entertainer rock .
👩‍🏫 instructor lecturer professor .
👩‍🏭 factory industrial worker .
👩‍👩‍👦‍👦 family .
👩‍👩‍👧 family .
👩‍👩‍👧‍👦 family .
👩‍👩‍👧‍👧 family .
👩‍💻 developer .
👩‍💼 manager office worker .
👩‍🔧 tradesperson .
👩‍🔬 biologist chemist engineer mathematician physicist .
👩‍🚀 rocket space .
👩‍🚒 fire firetruck .
👩‍🦯 cane .
👩‍🦰 lady woman .
👩‍🦱 lady woman .
👩‍🦲 lady woman .
👩‍🦳 lady woman .
👩‍🦼 motorized .
👩‍🦽 manual .
👫 couple .
👬 hand men .
👭 hand women .
👮 arrest cop officer police undercover .
👰 wedding .
👱 human person .
👲 cap skullcap .
👳 turban wearing .
👴 adult elderly grandfather grandpa man old .
👵 adult elderly grandma grandmother granny old .
👶 babies infant newborn pregnant young .
👷 build construction rebuild remodel .
👸 crown fairy fairytale queen royal royalty .
👺 creature monster .
👻 fairy fairytale halloween haunting monster scary tale .
👼 fairy .
👽 creature extraterrestrial ufo .
👾 alien creature monster pixelated .
💃 dance dancing tango .
💄 cosmetics makeup .
💆 relaxing salon spa therapy .
💇 barber chop cut groom hair style .
💈 barber haircut pole shave .
💌 letter romance valentine .
💍 diamond .
💎 diamond jewel stone .
💏 babe bae dating love romance together .
💐 flower .
💑 couple dating relationship together .
💓 beating cardio emotion heart heartbeat pulse .
💔 break broken crushed emotion heart heartbroken .
💕 hearts .
💖 sparkle sparkling .
💗 emotion growing heart heartpulse pulse .
💘 arrow .
💙 blue .
💚 green .
💛 cardiac yellow .
💜 purple .
💝 ribbon .
💞 hearts revolving .
💟 decoration .
💡 bulb electric light .
💢 anger angry mad symbol .
💤 goodnight sleep sleeping .
💥 bomb boom .
💧 drop water .
💨 smoke .
💩 pile poo poop smelly stinky .
💪 arm biceps bodybuilder curls flex muscle strong weightlift .
💫 star stars .
💬 balloon speech .
💭 balloon bubble .
💮 flower white .
💰 bag cash dollar money moneybag .
💱 currency exchange .
💲 dollar heavy sign .
💳 bank card cash charge credit pay .
💴 banknote yen .
💵 bank banknote currency dollar .
💶 bank banknote currency euro .
💷 bank banknote cash currency pound pounds .
💸 cash dollar fly money wings .
💹 chart graph increasing .
💺 chair .
💻 computer .
💽 computer disk minidisk .
💾 disk floppy .
💿 disk dvd optical .
📀 disk optical .
📁 file folder .
📂 file folder .
📃 curl page .
📄 facing page .
📅 date .
📆 calendar .
📇 card index .
📈 chart graph increasing upward .
📉 chart decreasing graph .
📊 bar chart graph .
📌 pin .
📍 pin pushpin round .
📏 math .
📐 set .
📑 bookmark tabs .
📔 notebook .
📕 closed .
📖 book library novels open reading .
📗 green .
📘 blue book library reading .
📙 book orange .
📚 book education knowledge library novels reading school study .
📝 notes .
📞 phone receiver telephone voip .
📠 fax machine .
📡 antenna dish satellite .
📢 loud sound .
📣 sound .
📤 outbox tray .
📥 inbox tray .
📦 delivery parcel shipping .
📧 email mail .
📨 delivering email envelope incoming letter mail receive .
📩 arrow envelope .
📪 closed postbox .
📫 closed mail mailbox postbox .
📬 mail postbox .
📭 mailbox postbox .
📮 mailbox .
📯 horn postal .
📰 news paper .
📱 cell mobile phone telephone .
📲 arrow mobile phone .
📷 photo selfie video .
📸 camera flash .
📹 camcorder camera video .
📺 video .
📼 vcr vhs video .
📽 cinema film projector .
📿 beads necklace prayer .
🔇 mute muted silent speaker .
🔈 speaker volume .
🔉 medium speaker volume .
🔊 loud sound volume .
🔌 electric electricity plug .
🔍 glass magnifying .
🔎 glass magnifying .
🔏 lock locked pen .
🔐 key lock locked .
🔑 keys password unlock .
🔓 cracked lock open unlock .
🔕 bell slash .
🔖 mark .
🔗 links .
🔥 burn flame lit .
🔦 electric light torch .
🔧 tool .
🔨 tool .
🔩 bolt nut .
🔬 lab science .
🔮 crystal magic .
🔯 dotted .
🕌 islam masjid muslim religion .
🕍 jew jewish judaism temple .
🕐 clock time .
🕑 time .
🕒 three .
🕓 four .
🕔 five .
🕕 six .
🕖 seven .
🕗 eight .
🕘 nine time .
🕙 ten .
🕚 eleven .
🕛 twelve .
🕜 thirty .
🕝 thirty .
🕞 thirty three .
🕟 four thirty .
🕠 five .
🕡 six .
🕢 seven .
🕣 eight .
🕤 nine .
🕥 ten .
🕦 eleven .
🕧 twelve .
🕰 clock .
🕵 sleuth spy .
🕶 eye eyewear glasses .
🕷 insect .
🕸 spider web .
🕹 videogame .
🕺 dance dancer dancing tango .
🖇 linked paperclip paperclips .
🖋 fountain pen .
🖌 painting .
🖤 black .
🖥 computer desktop monitor .
🖱 mouse .
🖼 art .
🗂 dividers index .
🗃 card file .
🗄 cabinet file filing .
🗑 garbage trash waste .
🗒 notepad spiral .
🗓 calendar spiral .
🗝 key old .
🗞 news newspaper paper rolled .
🗣 head speak speaking .
🗯 anger angry bubble mad .
🗳 ballot box .
🗻 fuji mount .
🗼 tokyo tower .
🗽 liberty statue .
🗾 japan map .
🗿 moyai .
🙈 evil monkey .
🙉 evil monkey .
🙊 evil monkey speak .
🚀 launch rockets space .
🚁 roflcopter .
🚂 engine steam train trains .
🚃 railway train trolleybus .
🚄 speed train .
🚅 bullet train .
🚆 railway .
🚇 subway .
🚈 light monorail rail .
🚊 trolleybus .
🚋 tram trolley trolleybus .
🚍 bus oncoming .
🚎 bus tram trolley .
🚏 bus busstop .
🚐 bus .
🚑 emergency .
🚒 engine fire truck .
🚓 car cops patrol police .
🚔 oncoming police .
🚕 cab cabbie drive .
🚖 cab cabbie oncoming taxi .
🚗 driving vehicle .
🚘 automobile car cars oncoming vehicle .
🚙 vehicle .
🚚 delivery truck vehicle .
🚛 truck .
🚞 mountain railway .
🚟 suspension .
🚠 cable cableway .
🚡 aerial tramway .
🚢 travel .
🚣 canoe paddle raft rowboat rowing .
🚤 boat travel .
🚥 signal stoplight traffic .
🚦 light signal stoplight traffic .
🚨 alarm alert beacon emergency .
🚪 front .
🚲 bike cycle cycling cyclist ride spinning .
🚴 bicycle bicyclist bike biking cycle riding .
🚵 bicycle bicyclist bike biking cyclist mountain riding .
🚶 pedestrian stride stroll walk walking .
🚽 bathroom .
🚿 water .
🛀 bathtub tub .
🛁 bath .
🛋 couch .
🛌 bed bedtime goodnight nap night sleep tired .
🛍 bag bags shopping .
🛎 bell bellhop .
🛏 hotel sleep .
🛐 place religion worship .
🛑 sign stop .
🛒 cart shopping trolley .
🛕 hindu temple .
🛠 hammer tool wrench .
🛡 weapon .
🛢 drum oil .
🛣 highway road .
🛤 railway track .
🛥 boat motor motorboat .
🛩 aeroplane airplane plane .
🛫 departure departures .
🛬 aeroplane airplane arrival arriving plane .
🛳 passenger ship .
🛴 kick scooter .
🛵 motor scooter .
🛶 boat .
🛷 luge sledge sleigh .
🛸 flying saucer ufo .
🛹 board skate skater wheels .
🛺 auto rickshaw .
🤍 white .
🤎 brown .
🤰 pregnant .
🤱 breast feeding nursing .
🤴 crown king royal royalty .
🤵 wedding .
🤶 claus mrs santa .
🤸 gymnastics somersault .
🤹 handle juggle juggling .
🤺 fencing .
🤼 tournament wrestle wrestling .
🤽 swimming water waterpolo .
🤾 handball .
🤿 diving mask scuba snorkeling .
🥀 flower wilted .
🥁 drumsticks .
🥅 goal net .
🥇 gold medal .
🥈 silver .
🥉 bronze medal third .
🥊 boxing glove .
🥋 judo karate martial taekwondo uniform .
🥌 curling rock stone .
🥍 sports .
🥎 sports .
🥏 disc flying .
🥒 pickle vegetable .
🥓 meat .
🥔 vegetable .
🥕 vegetable .
🥖 bread french .
🥗 green salad .
🥙 flatbread stuffed .
🥚 breakfast .
🥛 drink glass milk .
🥜 nut peanut .
🥝 kiwi .
🥞 breakfast hotcake pancake .
🥠 cookie fortune .
🥡 box takeout .
🥣 cereal porridge spoon .
🥤 cup drink juice soda .
🥥 colada palm .
🥦 cabbage .
🥧 meat pastry pumpkin slice .
🥩 lambchop meat porkchop .
🥪 bread .
🥫 canned food .
🥬 cabbage salad .
🥭 tropical .
🥮 cake moon .
🥯 bread .
🥼 coat jacket lab .
🥽 dive eye scuba swimming .
🥾 backpacking boot camping hiking .
🥿 flat flats shoe slipper .
🦁 leo .
🦂 scorpio zodiac .
🦃 thanksgiving .
🦅 bird .
🦆 bird .
🦈 fish .
🦋 insect .
🦎 reptile .
🦐 shellfish .
🦑 mollusk .
🦕 brachiosaurus brontosaurus dinosaur .
🦖 dinosaur rex tyrannosaurus .
🦗 grasshopper .
🦘 joey marsupial .
🦚 peahen .
🦛 hippo .
🦜 bird .
🦞 claws seafood .
🦟 bite insect malaria pest virus .
🦠 bacteria .
🦢 duckling .
🦧 ape .
🦩 flamboyant tropical .
🦪 pearl .
🦮 guide .
🦯 cane white .
🦴 bones skeleton wishbone .
🦵 bent foot kick knee limb .
🦶 ankle feet kick .
🦷 dentist pearly teeth .
🦸 hero superpower .
🦹 criminal superpower villain .
🦺 safety vest .
🦻 ear hearing .
🦼 motorized wheelchair .
🦽 manual wheelchair .
🦾 arm mechanical .
🦿 leg mechanical prosthetic .
🧁 bakery dessert sugar .
🧂 flavor salty taste .
🧃 beverage box juice .
🧄 flavoring .
🧇 breakfast .
🧈 dairy .
🧊 cold cube iceberg .
🧍 person stand standing .
🧎 kneel kneeling knees .
🧑 adult .
🧑‍🤝‍🧑 hand people .
🧒 grandchild kid young younger .
🧓 adult elderly grandparent old person .
🧕 head headscarf .
🧖 steam .
🧗 climb climbing .
🧘 meditation .
🧙 fantasy magic sorcerer sorceress sorcery spell witch .
🧚 fairytale fantasy tale .
🧛 blood dracula fangs supernatural undead .
🧜 fairytale ocean sea siren .
🧝 elves .
🧟 apocalypse dead halloween horror scary undead .
🧠 intelligent smart .
🧡 orange .
🧢 hat .
🧣 bundle neck .
🧤 hand .
🧥 jacket .
🧧 envelope red .
🧨 explosive fire fireworks popping .
🧩 jigsaw piece puzzle .
🧪 experiment lab test tube .
🧫 dish petri .
🧬 biologist evolution gene genetics .
🧭 direction magnetic navigation orienteering .
🧯 extinguish extinguisher fire .
🧰 tool .
🧱 bricks clay mortar wall .
🧲 magnetic .
🧳 bag packing suitcase travel .
🧴 bottle moisturizer shampoo sunscreen .
🧶 crochet knit .
🧷 pin safety .
🧸 bear plush stuffed teddy toy .
🧹 cleaning sweeping .
🧻 roll toilet .
🧼 bathing clean cleaning lather soapdish .
🧽 porous .
🧾 invoice .
🧿 amulet nazar .
🩰 ballet dance shoes .
🩱 bathing .
🩳 pants swimsuit underwear .
🪁 fly .
🪂 parasail skydive .
🪐 saturn saturnine .
🪑 seat sit .
🪒 shave .
🪓 chop wood .
🪔 diya lamp .
"""

TRANSLATIONS = """
abacus berechnung calcolare calcolo calcul calculo contar matematicas mathematik numero rechnen zahlen вычисления 计算 计算器 .
actor actrice atriz 俳優 演员 .
admission_tickets entrata evento .
aerial_tramway aerea aereo .
aid sordo sourd surda surdo слух 聴覚 .
airplane flughafen jato klein partenza viaggio 航班 航空機 .
airplane_departure abflug andare decollage depart fui partenze partindo partire partiu viajando регистрация 出境 登机 起飞 離陸 .
alarm alarme .
alarm_clock alarma atrasada atrasado attendre attesa horario ore retard reveil sonnerie sveglia svegliarsi uhrzeit wecker заводить напоминание アラーム 小时 目覚まし .
alien alienigena alieno criatura extraterrestre цивилизация エイリアン 外星 外星人 星际 .
ambulance ambulancia ambulanza incidente krankenwagen врачи 急救 救护车 车辆 .
american_football amerika американский フットボール .
amusement atracciones attractions feria .
anchor ancora ancre anker gancho hafen marina marinaio marinha якорь .
angel ailes ange angelo anjo engel santo ангел лик エンジェル 天使 .
anger briga conversa crier direita discussao droite furioso hurler rabia гнев комикс справа ярость 愤怒 .
anger_symbol arger enfadado furieux rabbia wut злость 怒 生气 .
angry arrabbiato colere raiva wutend 怒り .
animal animale animali tier животное 動物 .
anniversary anniversaire свидание .
ant antenas formiga lavorare アリ 蚂蚁 .
apple apfel maca manzana mela pomme яблоко りんご アップル 苹果 .
archery arc arco arquero bogen cacciare стрелы 射手 射箭 弓 弓箭 .
arctic frio .
arm 腕 .
arrow flecha fleche freccia pfeil 受信 .
art arte colori 艺术 芸術 .
artist artiste dipingere kunstlerin paleta peintre краски 画家 .
artist_palette artistica couleurs creativo farben kunstler peindre pintor pintura pittura рисовать творить художник 创意 画画 绘画 .
asia asie asien азия アジア 亚洲 .
astronaut astronauta raumfahrt космонавт 宇航员 航天 .
astronomy estelar желтая .
atom ateu atome simbolo атом символ 元素 分子 原子 无神论 物质 .
australia australie австралия .
automobile automovel automovil conduire rot verkehr ドライブ 乗用車 轿车 .
autumn automne autunno herbst outono осень .
avocado aguacate avocat .
award vittoria 表彰 .
axe accetta axt dividir hacha hache hachette hacken holz machado madeira madera partir spalten дрова топор おの 切 劈 斧 斧头 木头 砍 .
baby bebe neonato маленький младенец 赤ん坊 .
baby_bottle bere botella flasche leche milch tenero бутылка дети 奶 新生儿 .
baby_chick kuken poussin 小鸡 .
backpack istruzioni mochila rucksack zaino ランドセル 上学 书包 小学校 小学生 .
backpacking рюкзак .
bacon americana maiale pancetta porc speck ベーコン .
bacteria bakterien batteri biologie .
badger incomodar tasso 打扰 纠缠 .
badminton volano volant volante シャトル バドミントン 羽毛球 .
bag sac tasche 包 .
bagel boulangerie brotchen panaderia .
baguette_bread carboidrati filone .
bakery backerei bolo fruhstuck pasticceria сладкое ケーキ .
balance_scale grammi pesare wiegen バランス 公平 公正 .
bald careca chauve .
ball bola palla мяч ボール .
ball_player atleta giocatore jogador баскетболист ведение 玩 锦标赛 .
ballet туфли .
ballet_shoes bale ballett balletto chaussures classique danza schuhe балет シューズ バレエ 舞蹈 .
balloon balao globo 气球 風船 .
ballot_box ballottaggio eleicao eleitoral elezioni urna urne votar votare voter voto wahlen бюллетень выборы голосовать 投票 选举 选票 選挙 .
banana banane platano potassio バナナ 钾 香蕉 .
bandage bobo pflaster verletzt wunde лечить рана けが 伤口 傷 受伤 .
bang colisao colision collisione explosion взрыв 爆炸 衝突 .
banjo cordas cordes cuerda .
bank banca banco banque billet billete банк 紙幣 纸币 銀行 银行 .
bar_chart balken barras dati statistica граф 图形 资料 .
barber_pole barbiere coiffeur enseigne insegna poste saule 柱 .
barrier barriere baustelle costruzione obras travaux барьер препятствие サイン 路障 .
baseball beisbol beisebol esportes ricevitore 棒球 野球 .
basket agricola agriculture biancheria bucato cesta cosecha korb lavanderia lessive linge orto panier picknick suja wasche грибы пикник ягоды かご ピクニック 収穫 洗濯 洗衣 种植 篮子 .
basketball basquete pallacanestro баскетбол バスケ バスケットボール 打球 篮球 .
bat morcego コウモリ 蝙蝠 .
bath badezimmer bagno bain bano lavarsi купаться 沐浴 洗澡 風呂 .
bathroom banheiro cabinets klo patente privada sanitario trono туалет トイレ 卫生间 厕所 洗手间 .
bathtub badewanne baignoire banera banheira vasca 浴缸 .
battery akku autonomia bateria batteria carica pila pile pilha аккумулятор батарея заряд バッテリー 电池 電池 .
beach plage praia spiaggia strand море пляж .
beacon alerte luces 警报 警示 .
bear orso oso ours urso くま クマ 熊 .
beating_heart cardio schlagen бьется 心跳 .
beauty beaute bellezza .
bed arredamento bett cama letto lit stanchezza кровать постель пустая ベッド 宾馆 床 床垫 睡 睡眠 睡觉 .
bee abeille abeja abelha biene honig hummel maja miel miele vespa ハチ 勤劳 蜂 蜜蜂 .
bell cloche glocke sino колокол ベル 鈴 鐘 .
bento_box dejeuner 便当 弁当 .
beverage getrank 飲み物 .
bicycle bicicleta bicicletta ciclista cyclisme fahrrad rad radfahren radfahrer велик велосипед 单车 脚踏车 自行车 自転車 .
billed_cap casquette gorra indumenti .
biologist биология 生物学家 .
bird ave oiseau pajaro passaro uccello vogel птица 鳥 鸟 .
birthday aniversario compleanno feier festa geburtstag 生日 .
birthday_cake bougies cumpleanos kerzen отмечать バースデー 生日快乐 .
black preto schwarz .
black_heart dolore negro tristezza черное 悪意 黑 黑色 黒 .
black_nib ponta .
blossom fiore flor margherita printemps цветок 开花 開花 .
blouse blusa bluse camisa femenina feminina 女装 .
blue blau blu 蓝色 .
blue_book estudo голубая голубой синяя 篮 .
blue_heart azul azzurro голубое синее 蓝 .
boar cinghiale sanglier дикий 猪 野猪 .
boat bateau лодка ボート .
body corpo corps cuerpo faccia тело .
bolt schraube vis ボルト 螺丝 .
bone churrasco fleisch hueso knochen osso кость 骨 骨头 .
book apprendre buch enseignement leggere libreria libro lire litterature livre livro savoir studiare книга книжка 书本 教育 書籍 本 .
bookmark lettura marcador marqueur しおり .
bookmark_tabs marcar marque notizen pestanas закладки отметки .
books bucher estudando fantasie libri libros livres livros quaderni romanzi книги книжки сессия учить экзамен 书 书籍 勉強 图书 学习 .
boot bota botte stiefel высокая сапоги ブーツ .
bouquet amoureux blumen fleurs flores ramo roses букет розы цветы 周年纪念 花束 鲜花 .
bowling kugel шары ストライク 球 .
boxing_glove boxe boxen boxeo guante pugno бокс グローブ ボクシング 拳击 .
boy bambino garcon junge menino nino мальчик 男の子 男孩 .
brain cerebro cerveau cervello gehirn hirn inteligencia inteligente intelligent intelligente intelligenz интеллект мозг разум умная умный 大脑 头脑 智慧 智能 知識 聪明 脑 脳 脳みそ 頭 .
bread brot pan pane pao хлеб パン 面包 食パン .
breakfast colazione завтрак 早餐 朝食 .
breast_feeding brust maman materno pecho sein soins stillen грудь кормить мать ミルク 乳房 哺乳 婴儿 .
brick arcilla argila argile argilla brique briques cemento cimento grenze ladrillo malta mattone mattoni mauer mortier mur muro pared parede tijolo кирпич стена ブロック 墙 壁 砖 粘土 .
bride boda braut casamento mariee noiva novia schleier velo veu voile невеста ウェディング ベール 新娘 .
bridge brucke nachts noche pont ponte puente мост ночью 夜景 晚上 桥 橋 .
briefcase documentos дипломат портфель かばん 上班 办公室 鞄 .
bright круглая .
broken_heart allein amorosa decepcao desilusao gebrochen infranto malheureux partido quebrado rompimento roto schmerz separe sofrendo sofrimento spezzato traurig trennung triste разочарование части 伤心 別れ 失恋 心碎 .
bronze bronce bronze bronzo dritter terceiro tercero terzo troisieme бронза 第三 銅 铜牌 .
broom balai besen kehren menage scopa scopare vassoura ведьма уборка 打扫 扫地 .
brown marrom ботинки 棕色 .
brown_heart braun brun forma marron marrone 茶色 .
bubble bulle идеи мысли .
buddhist budista 仏教 佛 .
bug 昆虫 .
builder arbeit beruf btp capacete casco construir costruzioni edile ingegnere lavoratore muratore obrero ouvrier reparer trabajador trabalhador рабочий строитель строить ヘルメット 头盔 工人 建造 改造 .
building batiment edificio gebaude predio здание 建物 建筑 .
bullet_train bala ferrovia .
bullseye alvo bersaglio cible colpire diana mira mosca tiro попадание 命中 当たり 标的 的中 要害 .
burrito ролл .
bus autobus onibus автобус バス 公交车 .
bus_stop bushaltestelle fermata haltestelle ponto バス停 .
business affaires negocios terno traje бизнес костюм スーツ ビジネスマン 商务 .
butter beurre burro gras manteiga mantequilla масло молочный сливки バター 牛奶 .
butterfly beleza bonito borboleta colorata farfalla mariposa papillon schmetterling schon бабочка 漂亮 美丽 蝴蝶 蝶 .
cabbage chou col kohl капуста .
cable 空中 .
cactus durre natur seca secheresse spina 干旱 .
calendar agenda calendario calendrier datas datum fecha kalender paginas ricorrenza sfortuna termin varias дата даты календарь листы числа カレンダー スケジュール 予定 日付 日历 日期 .
camel bosse camelo один コブ 骆驼 .
camera camara flash foto fotocamera fotografare fotografia registrare ricordi selfie съемка фото фотоаппарат カメラ フラッシュ 写真 拍照 相机 .
camping acampamento campamento campeggio vacaciones zelten лагерь поход キャンプ 露营 .
canada лед .
candle acesa bougie calore candela illuminare kerze licht vela пламя тепло 烛光 照明 燃烧 蜡烛 .
candy bonbon caramelo dolci dulce gouter postre あめ キャンディ 糖 糖果 .
canned_food conserva conserve dose lata банка консервы 缶 缶詰 罐头 .
canoe barca canoa fiume rame индейцы .
cap gorro mutze шапка キャップ .
car auto coche vehiculo voiture автомобиль 乗り物 汽车 自動車 .
card baralho carta carte карты カード トランプ 扑克 .
card_index contatti ficha fiche index tarjetas карточки 卡片 目录 索引 .
carousel_horse giostra infanzia manege reiten карусель 木马 .
carp_streamer рыбы .
carrot arancione carotte cenoura radice sano verdure zanahoria морковь 人参 胡萝卜 .
cash pagare .
castle bauwerk burg castello castelo castillo chateau fiabe schloss башни замок крепость форт 城堡 .
cat кошка .
cat_face gatinho 子猫 猫咪 .
caterpillar bicho gusano inseto insetto .
celebrate auguri celebracao parabens воздушный .
celebration celebracion comemoracao fete праздник お祝い 庆祝 .
cell appel cellulare chamada fazer handy iphone ligar llamada movil receber recibir smartphone whatsapp входящий мобильник мобильный смартфон сотовый スマホ モバイル 智能手机 来电 .
cereal brei cereales ciotola desayuno soupe tazza глубокая каша シリアル 粥 谷物 .
chains cadena cadenas catena catene chaine chaines corrente correntes eisen ketten звено цепи цепочка цепь チェーン 鎖 链 链条 .
chair cadeira chaise sedia silla stuhl стул 椅子 .
chart_decreasing baisse bas calo chute discendente economia negatif negativa вниз падение ухудшение 下跌 下降 向下 .
chart_increasing alza ascensao markt mercado monnaie rialzo yen биржа рынок 上扬 市場 株 株価 為替 走势 .
cheese fromage queijo кусок сыр チーズ .
cheese_wedge formaggio kase queso trozo .
chemist наука 化学家 .
chemistry chimica chimie quimica химия 化学 .
cherries cereja cerise плоды チェリー 樱桃 .
cherry_blossom primavera サクラ 桜 樱花 .
chess_pawn ajedrez echec peao scacchi schach truque xadrez шахматы チェス 兵 駒 .
chestnut castanha castano くり 栗 .
chick cucciolo filhote pinto pollo ひな .
chicken galinha gallina huhn poule poulet курица 鸡 .
child bimbo crianca enfant filho infante persone ребенок 儿童 子供 .
children figlio kleinkind petit ベビー 宝宝 .
chilli peperoncino pimenta .
china cinese китай .
chinese chinesisch kappe mao китайский .
chocolate_bar barra barre chocolat cioccolata cioccolato какао шоколад チョコ チョコレート 巧克力 .
chop taglio .
chopsticks палочки はし 筷子 箸 .
christian chretien chretienne christentum cristao cristianesimo cristianismo croce croix cruz крест христианство 基督 .
christmas natal natale weihnachten рождество 圣诞 .
christmas_tree celebrare ツリー .
church campanella capela cappella cattedrale chapelle chiesa christlich crista eglise iglesia igreja kirche missa sonner звонок монастырь собор церковь 基督教 教会 教堂 钟声 铃声 .
circus_tent carpa circo fiera spettacolo tenda サーカス 马戏团 .
city 都会 .
cityscape cidade ciudad edifici metropoli paesaggio paisaje predios stadt urbano ville vista вид городской 城市 都市 .
clamp compressao fissare stringere torno 压缩 .
clapper_board cena klappe lavagna дубль снято .
classical_building antichita arquitetura clasico classico colonnes grecia tempio классический колонны стиль 古代 古典 古建筑 歴史 .
cleaning laver limpar limpeza nettoyage nettoyer pulire pulizia putzen reinigen schaum мыть 掃除 清洁 .
clipboard liste papeles tavoletta планшет 纸张 .
clock heure ora relogio uhr половина ровно тридцать час часы 时钟 時計 .
closed_book обложка .
closed_mailbox chiusa 邮箱 .
closed_umbrella piovere .
clothes accessori .
clothing abbigliamento accessoire ropa vetements .
cloud nuage nube nuvem nuvola nuvole wolke облако 云 曇り 阴 雲 .
cloudy variabile .
clover piante quatre quatro quattro sortudo suerte vier четыре 幸运 .
clown maquillage pagliaccio palhaco payaso piada клоун смех смешно цирк шут ピエロ 小丑 .
club_suit fiori kreuz paus クラブ 梅花 .
clue indice indizio 线索 .
clutch_bag beutel carteira pequena pochette trousse вещи женское ポーチ .
coat abrigo cappotto casaco giacca giubbotto jacke jaqueta manteau mantel veste верхняя куртка пальто пиджак オーバー コート ジャケット 外套 .
coconut cocco coco ココナッツ 椰子 .
coin munzen portafogli portemonnaie мелочь 財布 .
cold freddo froid kalt 冷 .
cold_drink becher bevande bicchiere copo refresco refrigerante soda кола コップ ソーダ 汽水 苏打 .
collar maglietta .
collision bombe boom boum explodieren explosao бомба бум вспышка столкновение 撞 旺 炸 爆 衝撃 .
comet comete weltall .
comic engracado マンガ .
compass bussola compas direcao direzione kompass navegacao navegacion navigation navigazione norte orientacao orientacion orientamento orientation orientierung richtung компас направление света стороны турист コンパス 定向 导航 方向 航海 航空 .
computer computador informatique ordenador ordinateur tecnologia コンピューター パソコン 电脑 .
computer_disk computacao lettore mini rigido диск .
computer_mouse кнопки устройство マウス 点击 .
confetti_ball 舞会 .
construction bau chantier costruire ремонт строительство 工事 建設 .
control_knobs botoes boutons commande knopfe ruedas регулятор つまみ コントロール ノブ 控制 調整 .
cook pinche повар шеф コック シェフ 做饭 厨师 .
cooked_rice рис ごはん 米饭 .
cookie biscoito biscotto keks печенье クッキー 饼干 .
cooking kochen レストラン .
corn maiz milho кукуруза 玉米 .
corner_shop conveniencia epicerie establecimiento negozio сутки コンビニ 便利店 商店 店 .
cottage jardim jardin nido villa крыша усадьба 别墅 庭 庭院 花园 .
couple casal coppia paar pareja пара カップル 恋人 情侣 .
cow fazenda kuh mucca res vaca vacca vache корова 牛 .
crab cancro krebs カニ 螃蟹 蟹 .
craft fournitures .
crane bauen cantiere construcao construccion edilizia gru obra кран стройка クレーン 兴建 建築 施工 .
crayon cera desenho disegnare выделение цвет .
cream eis アイス .
credit_card bancaire cartao credito debito guthaben kreditkarte tarjeta заплатить карточка кредитная оплатить クレジットカード 信用 信用卡 卡 银行卡 .
cricket grillo .
cricket_game バット .
crocodile coccodrillo jacare зеленый крокодил ワニ 鳄鱼 .
croissant フランス .
crown comandare coroa corona couronne krone monarca reale королевство корона 王冠 皇冠 .
crystal_ball avenir cristal cristallo futuro prever voyant zukunft будущее волшебство クリスタル 梦幻 水晶 玉 财富 運命 .
cucumber scheiben зелень 黄瓜 .
cupcake acucar delizia magdalena zucker сахар сладости 砂糖 请客 .
cupid emozioni paixao стрела 爱情 矢 箭 .
curling_stone granit pedra pierre roca stein ストーン 試合 .
currency devise grana moeda valuta wahrung валюта 货币 通貨 钞票 .
currency_exchange cambio conversion divisa mercati mercato moneda wechsel валюты курс обмен 兑换 外汇 汇率 流通 .
curry_rice indiano карри カレー ライス 饭 .
custard pudim schokolade プリン .
cycling bici gita radler 骑车 .
cyclist cycliste .
cyclone ciclon ciclone nausea spirale vertige wirbel めまい 台風 台风 晕 气旋 飓风 .
dance bailar danca danse tanz танец ダンス 跳舞 .
dancer ballare ballo dancando danseuse flair rythme schwung tanzen движения красота танцы ダンサー 舞者 .
dango bonbons 和菓子 .
data diagrama diagramm donnees finanza grafica grafico graphique kurve tendance trend схема тенденция グラフ チャート データ 图表 .
date appuntamento romantico .
day chaud .
deciduous_tree wald .
deer bois cerf cervo corna hirsch олень シカ 鹿 .
delivery consegna доставка 配送 配達 .
delivery_truck camionnette mercancias reparto груз грузовик грузовой トラック 货车 .
dentist bianchi dentista dentiste zahnarzt зубной 歯医者 牙医 .
department_store centro comercio commerciale departamentos kaufhaus торговый центр デパート 商场 店舗 百貨店 .
desert deserto desierto wuste пустыня 沙漠 砂漠 .
desk_bell botones campanello portaria reception timbre вызов 铃 .
desktop_computer desktop moniteur компьютер монитор モニター 显示器 显示屏 计算机 .
dessert sobremesa sucre zucchero десерт お菓子 スイーツ デザート 甜 甜点 .
detective detetive espia espiao espion investigador investigatore lupe mistero spia spion детектив расследование шпион スパイ 侦探 探偵 特工 间谍 .
diamond_suit carreau carreaux diamantes quadri ダイヤ .
dice dadi dado dados des hasard sorte wurfel zufall кости サイコロ 骰子 .
dinner alimentation fische manger peixes pescar pesci poissons repas .
dinosaur dinosaurier dinossauro 恐竜 恐龙 .
disk disque ディスク .
divide divisao diviser divisione diviso geteilt mathematique деление деления делить разделить 割る 除 .
diving_mask mascara plongee plonger tubo подводная подводный マスク .
diya_lamp aceite huile гореть 油 .
dna adn codigo dns evolucao evolucion evolution evoluzione gen genetica genetico genetique geni leben vida vie vita гены днк жизнь эволюция 基因 演化 生命 进化 進化 遗传学 遺伝子 .
doctor arzt arztin docteur doktor dottore dottoressa medecin medico врач доктор 医生 医者 .
document document documento fronte oficial pagina seite вертикально документ лист страница カール ドキュメント ページ 文书 文書 文档 書類 页面 .
dog cachorro cane cao chien hund perrito perro собака 犬 狗 .
dog_face treu пес イヌ 子犬 小狗 .
dollar contanti dollar доллар ドル .
dollar_banknote dolar dollaro moneta канада сша 美元 .
dolphin dauphin delfin delfino flipper イルカ 海豚 .
door aprire armadio chiudere eingang entrare placard porta porte puerta tur uscire выход двери дверь закрытая ドア 前门 后门 大门 戸 房间 扉 玄関 门 .
doughnut ドーナツ .
dove colomba friede frieden paloma pasqua pomba taube голубь полет преданность 鳩 鸽子 .
dracula sang sangue кровь 牙 血 .
dragon chine drache dragao drago mythe tradition дракон ドラゴン 竜 龍 龙 .
dragon_face 龙头 .
dress kleid robe vestido vestito платье ワンピース 衣服 .
drink bebida bevanda boisson trinken напиток .
drive 开车 .
drop gotas .
drove chegada .
drum batterie percussao tambor tambour trommel барабан ドラム 太鼓 鼓 .
duck canard ente pato утка カモ 鸭 鸭子 .
dumpling asiatico bolinho chines massa 餃子 饺子 .
dvd формат 影片 蓝光 .
e_mail メール 电子邮件 .
eagle adler aguia aguila aigle aquila орел イーグル ワシ 老鹰 鹰 .
ear ascolto entendre escutar ohr orecchie orecchio oreille oreja orelha sentire sento слышать ухо 听 耳 耳朵 聞く .
eat прибор стол 食器 .
education compiti istruzione .
egg huevo oeuf ovo uova uovo яйцо 卵 蛋 .
eight ocho oito otto восемь 八点 .
electric eletrica elettrica электричество .
electric_plug branche corriente electrico energia prise stecker tomada プラグ 电源 电线 電源 .
electricity electricidad electricite eletricidade 電気 .
elephant elefant elefante trompe слон ゾウ 大象 象 .
eleven_thirty одиннадцать .
elf conte elbe magico magique oreilles уши エルフ 小精灵 魔力 魔幻 .
email comunicacao comunicacion comunicazione courriel envoyer сообщение 信件 发送 电邮 .
emergency emergenza notfall urgences 紧急 緊急 .
emotion emocao emocion emozione gefuhl liebe sentiment эмоции 我爱你 .
engagement diamant diamante fiancailles fidanzamento gioiello камень ダイヤモンド 订婚 .
envelope busta corrispondenza enveloppe конверт электронное 信封 信息 封筒 .
euro_banknote crisi euro euros евро евросоюз ユーロ 欧元 .
europe afrika afrique африка アフリカ ヨーロッパ 非洲 .
european europeen 欧洲 .
evil bose mal .
ewe bock brebis cordero doux morbido 雌性 .
experiment esperimento experiencia experimentation experimento laboratoire scienziato wissenschaft 实验 .
eye auge occhio oeil ojo olho глаз 眼睛 .
eyes augen guardare gucken occhi ojos olhando olhos osservare regarder schauen sehen vedere voir yeux глаза наблюдать смотреть 双眼 目 看 身体 .
face cara gesicht rosto visage 脸 顔 .
factory azienda fabbrica fabrica fabrik industria industriale inquinamento produzione stabile usine завод предприятие промышленность фабрика 工厂 工場 .
factory_worker industrie montage montaje obrera operaia ouvriere trabajadora trabalhadora 工业 装配 .
fairy cuento fada fantasia fata сказка фея фэнтези 妖精 童话 精灵 .
fairytale conto fadas fiaba marchen .
fallen_leaf caida cair foglie folhas hojas laub 叶 葉っぱ .
family famiglia familia familie famille fils mae mamma mere mutter pai pere vater портрет родители семейный семья 亲子 家庭 家族 親子 .
farm bauernhof campagna fattoria ferme ферма 家畜 .
farmer campo contadina огород урожай шляпа 农民 農家 .
fashion absatz kleidung moda roupa tacco vestiti женская одежда 时装 服 高跟鞋 .
fast rennen vite .
fast_food panino .
fax_machine fax 传真 .
ferris_wheel gigante panoramica .
ferry fahre navegar traghetto паром フェリー 轮船 .
festival фестиваль .
file_cabinet archiv archivos classement classer documenti gabinete meuble ordinare organizador schublade архив кабинет хранилище шкаф 存档 引き出し 柜 档案 .
file_folder akten archivio dossier fichier ordner 文件夹 .
film фильм シネマ フィルム ムービー 电影 .
film_frames bande pellicola кадр フレーム 帧 胶片 .
film_projector filmato riproduzione показ .
fire feu feuer fogo fuego fuoco огонь 火 火灾 火焰 .
fire_engine bombeiro pompieri пожар пожарные спасатели .
fire_extinguisher apagar eteindre fiamme incendie incendio loschen spegnere 压制 消火 消防 火事 灭火 熄灭 .
firecracker artificio botto esplodere esplosivo estourar explosif explosivo funken knall roubada scoppiare scoppio sprengen sprengstoff tnt искра ダイナマイト 光亮 火薬 炸药 爆発 .
firefighter pompier пожарная профессия 消防员 .
fireworks artifice celebrazione feuerwerk fogos scintilla silvester салют шум 火花 烟火 花火 .
fish fisch peixe pesce pez poisson рыба 魚 鱼 .
fish_cake pescado .
fishing_pole cana entspannung pescador vara крючок 釣り .
five_thirty пять .
flame brennen bruciare bruler chama fiamma flamme inferno passione костер очаг 炎 烧 熱い 燃える .
flamingo розовый ピンク色 华丽 熱帯 .
flashlight lanterna linterna torche фонарь ライト 手电筒 .
flask аппарат куб 净化 .
flat_shoe bailarina bequem confortavel удобно .
floppy_disk данные носитель 磁盘 .
flower blume blute fleur 花 .
fly ali fliegen volar volare voler воздух .
flying voador .
flying_disc scheibe ultimate бросать 円盤 极限 终极 .
flying_saucer alieni terrestre .
fog brouillard nebbia nebel niebla видимость низкая 雾 霧 霾 .
foggy brume облака туман .
folder abierta archivo arquivo carpeta cartella dokument repertoire документы файл ファイル 办公 文件 開く .
folklore 伝説 .
food cibo comida essen fome nourriture restaurante ristorante еда 食物 .
foot caviglia cheville chutar herren patada pied piede pisar sapatos tornozelo treten tritt мужская キック 皮鞋 足 足首 踏 踢 踩 .
football americano ballon calcio futebol футбол サッカー 橄榄球 足球 .
footprints passi piedi rastro рельеф след следы .
forest bosco foret 森 .
fortune destino 占い 命运 .
fortune_cookie consiglio profecia profezia prophetie suggerimento 算命 预言 .
fountain brunnen fontaine fontana fonte fuente garten praca источник фонтан 喷泉 .
fox fuchs raposa renard volpe zorro лис лиса キツネ 狐 狐狸 .
framed_picture bild cornice dipinto disegno galleria gemalde marco musee museo quadro rahmen tableau zeichnen zeichnung アート 框 照片 画 額 .
french frances francese franzosisch французский 法式 .
french_fries fritas frites lanchonete patatas patatine pommes фри ポテト 快餐 .
fried_egg braten cocinar cucinare culinaria pfanne フライパン 料理 煎 食堂 .
fried_shrimp frito フライ 天ぷら 油炸 .
friend amici amis dupla gens profili головы двое темный 朋友 .
frog frosch grenouille rana sapo stagno лягушка カエル 青蛙 .
fruit frucht fruta frutta frutto obst 果物 水果 .
fuel_pump alcool benzin benzina bomba carburante combustible combustivel diesel essence gasolina pieno posto tanken tankstelle азс бензин дизель топливо ガソリン 加油 加油站 柴油 燃料 燃油 給油 .
full_moon cheia llena luar piena полная полный 満月 满月 .
game gioco jeu jogo juego spiel игра ゲーム .
garden giardino .
garlic aglio ail ajo alho knoblauch запах чеснок におい ニンニク 香り .
gear componente meccanismo деталь колесо ギア 传动 机械 歯車 零件 齿轮 .
gem bijou gemma joia joya piedra preciosa romantique алмаз цена 宝石 珠宝 钻石 .
genie desejos desideri genio magica souhait voeu wunsche 奇幻 妖怪 愿望 神灵 神话 精霊 .
ghost blague fantasma fantome geist scherzo sciocco terrore zunge призрак смешной お化け ゴースト 幽灵 幽霊 .
giraffe cou flecken macchie manchas taches пятна шея キリン 斑点 .
girl bambina fille madchen menina nina девочка 女の子 女孩 .
glass agrandir aumento buscar cercare chercher glas lente loupe pesquisa procura recherche suche trovare vaso verre вправо стекло グラス 喝 搜索 放大 查找 検索 牛乳 .
glasses brille gafas nerd occhiali oculos очки メガネ 服饰 眼鏡 眼镜 .
globe amerique erde globus nordamerika pianeta planeta planete sudamerika terra terre tierra америка глобус земля земной шар 全球 地球 美洲 .
glove gant luva .
gloves gants guantes guanti handschuhe luvas mano перчатки 手套 手袋 .
glowing_star brilho eclat succes сияние 发光 輝き .
goal rete гол ゴール .
goal_net cage filet gol goleiro rede tor ворота сетка ネット .
goat bode cabra capra chevre chivo ziege козел ヤギ 山羊 .
goblin bravo cattivo crudele mechant злой страшный 天狗 .
goggles lunettes maschera protecao защитные 溶接 焊接 .
gold gewinn vincere vitoria место победа 優勝 金 .
gold_medal 1er erster oro ouro premier primero uno золото победители победитель чемпионы ゴールド 第一 金メダル 金牌 .
golf buca golfe hoyo гольф поле ゴルフ フラグ フラッグ ホール 旗 高尔夫 .
gorilla gorila ゴリラ .
graduation_cap diplome etudiant formatura graduacion laureato universite выпускник выпускной 学位 学者 .
grandchild genero neto neutro pequeno キッズ 子ども 年轻人 .
grapes raisin trauben uva uvas vino wein виноград ぶどう ブドウ 葡萄 .
green grun verde зеленая .
green_book estudar библиотека учеба учиться читать чтение 绿色 .
green_heart romantisch vert 緑 绿 .
green_salad bol ensalada gesund salat salutare salute verte овощи グリーン 沙拉 .
groom anzug brautigam gala marie noivo novio жених 新郎 .
growing_heart batendo battito crescendo emocionado kusse nervioso nervos nervoso puls wachsen больше размер ритм ときめき ドキドキ 亲亲 .
guard garde guarda guardia londra londres palacio wache wachter гвардия охрана почетный солдат 伦敦 卫兵 卫士 守卫 警備 .
guide_dog cieco guia 指引 .
guitar basso chitarra corde gitarre guitare guitarra гитара гитарист музыкальный ギター 吉他 .
gym forza .
haircut barbier coiffure friseur салон .
halloween хэллоуин 万圣节 .
hamburger hamburguer hamburguesa бургер ハンバーガー バーガー 吃 汉堡 .
hammer attrezzi marteau martello martelo martillo operaio outils reparo riparare riparazioni utensili молот ハンマー 修理 敲 砸 锤子 .
hamster ハムスター .
hand amigos amitie dadas gemeos lgbt maos novios parceria друзья руки 友達 同性 .
handbag bolso borsa handtasche сумка .
hat cappello chapeau chapeu hut 帽子 .
hatching_chick naissance naitre nascita schlupfen желтый .
head cabeca kopftuch lenco panuelo tuch платок .
headphones cascos casque cuffie ecouteurs fone kopfhorer ouvido капли ヘッドホン 耳机 .
heart amore amour coeur coracao corazon cuore сердце чувства .
heart_decoration decoracao deko selo квадрат 装饰 .
heart_exclamation pontuacao puntuacion 心动 .
heart_suit copas corazones cuori herz ハート .
hedgehog espinas igel riccio spine .
helicopter elicottero helicoptere helicoptero helikopter hubschrauber reisen voo вертолет ヘリ ヘリコプター 直升机 .
herb erva feuille feuilles hierba krauter pianta ветка трава ハーブ 草药 香草 .
hibiscus 芙蓉 .
hide embarras envergonhado gene gesto omg oubli vergessen vergonha verstecken зрение 尴尬 目隠し 隠す .
high_voltage alta courant danger elektrizitat gefahr peligro perigo strom tension tensione vitesse буря напряжение 危险 危険 .
hiking_boot outdoor randonnee wanderung идти アウトドア 户外 背包 .
hindu hindu .
hindu_temple bouddhisme templo индийский 佛教 寺 寺庙 寺院 庙宇 .
hockey hoquei スティック .
hole agujero buco buraco loch trou дыра люк отверстие пропасть 坑 洞 穴 陷阱 .
honey_pot api barattolo mel pot pote горшок мед 甘い 蜂蜜 .
hoop canasta .
horse caballo cavallo cavalo cheval pferd конь лошадь ウマ 馬 马 .
horse_face equitation .
hospital clinica covid doente hopital infermiera infermiere internado krank krankenhaus malattia medici notaufnahme ospedale больница госпиталь лечение поликлиника помощь скорая 医药 医院 病院 看病 薬 .
hot_dog frankfurter saucisse wurst wurstchen тесто ソーセージ .
hot_drink caffe caliente kaffee горячий кофе カフェ カフェイン コーヒー 咖啡 星巴克 紅茶 .
hot_pepper chile chili paprika pfeffer picante piccante piment перец чили 辛い 辣 辣椒 .
hot_springs calor chamas fumaca quelle quellen terme горячие источники поток 泉 温泉 .
hotel гостиница отель ホテル 酒店 .
hourglass areia contando prozess sabbia sable tempo песок 沙 砂 等待 .
house casa casetta haus maison дача дом 家 房子 .
houses batiments casas cittadina dorf hauser maisons quartiere residenziale urbanizacion vicini vicino wohnhaus городок дома здания поселок 住宅 小区 房 街 .
human biondo blond cabelo humain loiro rubia rubio парень светлые 人間 金髪 .
hungry fame 饿 .
ice gelo ghiaccio hielo 冰 冰块 .
ice_cream creme glace helado sorvete мороженое холодное アイスクリーム 冰淇淋 奶油 .
ice_hockey eishockey хоккей パック .
ice_skate patinoire patins каток スケート .
iceberg cube gelado kuhlen ледяной холодный 冰冷 冷たい 冷却 .
icecream cono ソフト .
inbox_tray entrada recebido recibido входящие полученная полученные .
incoming_envelope consegnare empfangen recebida recevoir umschlag получение 接收 来信 .
infant 赤ちゃん .
infinity eternidade eternita eternite ewig ilimitado illimite infini infinito siempre unendlich universal universale universel навсегда постоянно 无尽 极大 永遠 無限 .
ink privacidad privacidade privacy privado プライバシー 隐私 .
insect insecte insecto 虫 .
instrument instrumento strumento suonare 乐器 楽器 演奏 .
internet インターネット .
irish irlande irlandes 草 .
island einsam ile ilha insel isla isola solitudine verlassen лето остров отпуск 岛 島 無人島 .
japan giappone giapponese japanisch japonais japones япония 日本 .
japanese 和 .
japanese_castle pagode 城 .
japanese_dolls bambole bonecas giapponesi imperatore munecas poupees кукла 人偶 人形 娃娃 .
jeans calca hose jean pantalon pantalones pantaloni vaqueros брюки джинсы штаны カジュアル ジーンズ ズボン 休闲 周末 牛仔裤 .
jeep caravana suv wohnmobil джип жилой 驾驶 .
jet vol 飞行 .
jew davi ebreo judeu judio judisch давид еврей .
jewish judaisme juif juive 犹太 犹太教 .
job metier инженер 工程师 .
jockey jinete schnell wetten бега лошади скачки ставки 競馬 赛马 騎手 .
joker coringa jolly ジョーカー ババ 大王 .
joystick palanca videogiochi .
judge giudice jueza juge juiza recht richterin sentenza tribunale справедливая суд судья 法官 裁判 裁判官 .
juggler abilita cirque equilibrio gerer geschickt habilidade zirkus равновесие 平衡 操る 操纵 表演 .
juice saft succo suco zumo сок ジュース 果汁 .
juice_box carton jus paille пакет .
kaaba musulman musulmana 巡礼 聖地 .
kangaroo australien joey pula pulo saltar saltare salto saut springen オーストラリア ジャンプ 澳洲 袋鼠 跳 跳跃 .
karaoke cantar chanter micro presentare singen караоке カラオケ 唱歌 歌 .
karate_suit artes marciais preta дзюдо карате 制服 柔道 格闘技 武术 武道 空手 .
key chave chiave cle contrasena llave password passwort schlussel senha serrure sicuro trancar ключ пароль キー パスワード 密码 鍵 钥匙 .
keyboard clavier tastatur tasti tastiera teclado キーボード 打字 按键 输入 键盘 .
kick_scooter руль .
kid bimba giovane jeune jovem joven jung junger munter ragazzina ragazzino дитя малыш 孩子 小孩 .
kimono vestir традиции 和服 着物 .
king realeza rei король 王族 皇家 .
kiss bacio baiser beijo beso bisou kuss поцелуй キス 亲吻 .
kitchen alimento cucina geschmack nahrung готовить .
kite cometa drachen pipa planear steigen voar volo летать たこ 风筝 飞翔 .
kitten chat chaton gato gatta gatto haustier katze кот ネコ 小猫 猫 .
knife almoco cuchillo faca gabel garfo geschirr jantar mangiare messer pranzo tenedor нож ディナー ナイフ フォーク 叉 晚餐 .
koala 澳大利亚 .
lab labo laboratorio лаборатория 实验室 実験 .
lab_coat abiti cientifico doc wissenschaftler форма халат 上着 外衣 白衣 .
label etichetta etiqueta etiquette identificar marke prezzo rotulo сведения タグ ラベル 标签 标记 .
lacrosse bastao забить 得分 .
lady adulta bionda blonde capelli erwachsen femmina garota loira ragazza viso взрослая волосы девушка длинные леди 大人 淑女 金发 .
ladybird bete kafer punkte божья жук сад 母 .
lamp lampara lampe лампа ランプ 灯 .
landing aeroporto ankunft arrivee arrivi arrivo atterraggio atterrissage chegando landen landung llegada voltando посадка прибытие садится 到达 着陆 着陸 降落 .
landmark palazzo храм .
landscape atardecer immeubles paisagem вечерний 黄昏 .
lantern lanterne 居酒屋 灯笼 .
laptop bildschirm monitor pessoal portatile trabalho travail ноутбук 笔记本电脑 .
latin_cross cattolicesimo romisch クロス 十字架 天主教 .
law закон .
leaf blatt blatter foglia folha hoja листья 葉 .
ledger registro блокнот .
leg bein cuisse gamba jambe perna pierna нога 脚 腿 .
lemon acide citron lima limao limon limone sauer zitrone レモン 柠檬 酸 .
leopard onca 豹 .
letter correo lettera lettre 手紙 邮件 .
lettuce cavolo kraut lechuga キャベツ レタス .
level_slider niveau volumen レベル 调节 .
light luce luz свет .
light_bulb allumer ampoule dessin elettricita geniale lampada quadrinhos идея 主意 灯泡 点子 电 電球 .
light_rail arrivare cheguei leve rer .
lightning blitz eclair fulmine gewitter orage relampago гром 闪电 雷 高压 .
limb genou genoux ginocchio joelho knie membre membro колено 肢体 膝 .
link collegamento dois verknupfung vinculo связь ссылка リンク 環 网址 链接 .
linked_paperclips clipes unidos две 连接 .
lion alpha leao leo leon leone lowe roi selvaggio лев ライオン 狮子 .
lipstick batom labios rossetto губы 口红 .
lizard lagarto トカゲ .
llama lama lana perou .
lobster caldo garras pinzas scheren омар рак 龙虾 .
lock segreto 锁 .
locked cerrado cerrar datenschutz fechado privat prive securise seguro sicherheit sicurezza trancado закрытый セキュリティ ロック 私密 錠 锁定 .
locomotive dampf motore schiene vapore локомотив 蒸汽 .
lorry caminhao semi spedizione trailer umziehen переезд トレーラー 搬运 .
lotion_bottle crema frasco protetor shampoo кондиционер シャンプー .
loud alto fort gritar laut 大声 .
loudspeaker aviso comunicado discurso lautsprecher внимание 喇叭 .
love amor любовь .
love_letter siegel записка тайна 信 情书 .
luggage bagage bagagem bagagli bagaglio equipaje gepack koffer mala maleta partiamo reise valigia valise viajar багаж путешествие чемодан スーツケース 旅行 行李 行李箱 .
magic magie магия 魔法 .
magnet aimant atracao atraccion attirer attraction attrazione iman pole магнит отрицательный положительный 吸引 吸引力 .
magnetic magnetica magnetico magnetique 磁性 磁石 .
magnifying_glass cerca esquerda влево .
mahjong_tile tessera 中 牌 麻将 麻雀 .
mail brief caixa correspondencia письмо .
maize mais コーン 农作物 .
makeup cosmeticos cosmetiques kosmetik maquiagem serata trucco макияж コスメ リップ 化妆 化妆品 化粧 .
man hombre homem homme mann uomo мужчина 男人 男性 .
man_dancing danseur discoteca tanzer .
mango fruchte сладкий フルーツ マンゴー 芒果 食べ物 .
manual_wheelchair ручной .
map karte mapa mappa атлас карта 地図 地图 .
maple_leaf arce erable tomber 树叶 紅葉 .
married alliance brillant fidanzata fidanzato gioielli schmuck solitaire 闪 .
massage behandlung facial kopfschmerzen masaje massagem massaggio pele repos tensao testa therapie массаж процедура спа エステ サロン マッサージ 头痛 按摩 治疗 癒し 紧张 缓解 美容 面部 .
mate пить お茶 ドリンク .
math matematica mathe mathematiques segno signo 数学 符号 記号 .
meat carne viande мясо 肉 .
meatball soja бобы コロッケ .
mechanic mecanique meccanico механик .
mechanical protesi возможности .
medal medaglia medaille medalha medalla медаль メダル 奖牌 .
medicine medicina medizin .
medieval konig konigin majestat monarchie monarque reina reinado rey царица царство царь クラウン 国王 王后 .
megaphone aplausos encourager jubel manifestation tifo мегафон обращение объявление 呼喊 応援 通知 .
melon oliva メロン .
memo memorando nachricht schreiben заметка писать 备忘录 .
menorah свечи .
mermaid canto cauda contos fundo mitologia sereia sirena 人魚 海底 .
metro metropolitana subterraneo tunel метро тоннель メトロ 地下鉄 地铁 捷运 .
mexican messico mexicain mexicano кухня мексика 墨西哥 .
microbe 微生物 細菌 细菌 .
microphone cantare microfone microfono mikrofon микрофон пение マイク 麦 麦克 麦克风 .
microscope analisi ricerca untersuchen изучать исследовать клетки увеличение 显微镜 生物 研究 细胞 .
military_medal militar militare onore orden riconoscimento valore война заслуги награда орден 军队 勋章 勲章 奖章 .
milk lait leite молоко .
milky_way ceu estrelado galaxia galaxie universum 夜空 星空 銀河 银河 .
minibus navette поездка .
minus diminuir meno menos moins resta минус отнять マイナス 减 引く 計算 .
moai pascua pietra storia пасхи 像 .
mobile_phone celular comunicare telefonieren 手机 携帯 移动 .
money argent denaro dinero dinheiro geld payer soldi деньги お金 现金 钱 .
money_bag dolares dollari parier reich ricchezza sack saco tesoro доллары мешок миллион много キャッシュ 付钱 十亿 富有 有钱 百万 賞金 金持ち .
monkey affe macaco mono scimmia singe обезьяна サル 猴 猴子 猿 .
monkey_face dschungel sourire .
monorail легкое .
monster fantastique favola monstre monstro monstruo mostro монстр улыбка 幻想 怪物 .
moon creciente crescente cuarto lua luna lune mond notte nuit quartier луна месяц небо четверть 月亮 .
moon_cake otono 秋 秋天 .
morning matin 早晨 .
mosque mesquita mezquita moschea moschee mosquee pregare preghiera мечеть 清真寺 .
mosquito aedes amarela biss dengue doenca febbre febre fieber fiebre fievre infection krankheit maladie malaria morso stich zanzara лихорадка 刺す 发烧 发热 熱 疾病 病 蚊 蚊子 .
motorcycle avventura moto motocicleta motorrad ruote гонки мотоцикл バイク 摩托 摩托车 .
motorized behinderung disabile rollstuhl 女子 电动 轮椅 .
motorized_wheelchair 車椅子 .
motorway autobahn autopista autoroute autostrada caminho carretera estrada strada магистраль шоссе 公路 道路 高速 高速公路 .
mount_fuji monte naturaleza 富士山 .
mountain berg montagna montagne montana montanha sommet гора горы 山 .
mountain_biker trilha vtt горный соревнование 競技 .
mountain_cableway cabina cable cabo リフト .
mountain_railway 山区 .
mountain_sunrise berge .
mouse maus raton souris topo topolino мышь ねずみ 老鼠 鼠 .
mouth boca bocca bouche embrasser labbra levres lippen mund sexy красные рот 口 吻 唇 嘴 .
movie cine filme kino pelicula кино 映画 .
movie_camera filmar realisateur realisatrice камера снять ハリウッド 摄影 撮影 .
mrs_claus madre mamae .
multiply abbrechen annuler cancelar cancellare marca multiplicacao multiplication multiplier отмена отмены キャンセル 乘 取消 .
museum museu 博物馆 絵 美術館 .
mushroom fungo giftig pilz きのこ .
music musica musik musique музыка 弹奏 音乐 音楽 .
musical_note lied melodie nota .
musical_notes canzone melodia звуки мелодия ноты .
musical_score noten partition стан スコア 楽譜 .
muslim muculmano musulmane musulmani musulmano ислам мусульмане イスラム教 伊斯兰 穆斯林 .
muted_speaker calar muet silenciar silencio silenzioso stumm zitto 声音 .
myth creatura ファンタジー 神秘 神話 .
nature natureza природа .
nazar_amulet conta grego perle око синий талисман お守り ビーズ 青 .
necktie camicia corbata cravate cravatta gravata hemd kragen галстук рубашка серьезный сотрудник ネクタイ 领带 .
new темная 新月 .
new_moon cielo escuro nova nuova oscuridad sombre новая темно 闇 .
newborn piccolo .
newspaper actualites diario giornale giornali jornal medien nachrichten noticias notizia notizie papel periodico quotidiani quotidiano zeitung газета известия издание новости ニュース 传播 报纸 报道 新聞 新闻 纸 .
night lumiere nacht noite stelle звезды ночь 光 夜 .
nine nove nueve девять 九点 .
noodle обед .
noodles ラーメン 面条 .
nose cheirar cheiro nariz nase naso nez odor odore profumo riechen sentir нос 气味 闻 鼻 鼻子 .
notebook appunti caderno cahier carnet cuaderno libreta quaderno тетрадь ノート 手帳 本子 笔记 笔记本 记录 .
notes anotacoes メモ .
nurse doctora doutora enfermeira enfermera infirmiere krankenschwester medica sanita sanitaria sante saude terapeuta медсестра セラピスト ドクター 医師 护士 .
nyc freiheit liberdade liberta libertad liberte nueva свобода факел アメリカ ニューヨーク 塑像 纽约 自由 雕塑 .
ocean mare meer mer океан .
octopus タコ 章鱼 .
oden おでん 串 .
office bureau escritorio бумаги офис работа .
office_building bureaux hochhaus immeuble oficinas 会社 办公楼 .
office_worker angestellte architecte architetto cadre directora directrice ejecutiva empresa funcionaria gerente impiegata oficina деловая секретарь サラリーマン 商人 建筑师 白领 经理 .
ogre cuernos diavolo finzione gruselig maske sonrisa ungeheuer змей карнавал существо чудовище японский 化け物 怖い 面具 鬼 魔鬼 .
oil_drum barile barril fass fusto oleo petrole petroleo petrolio емкость нефть オイル 桶 石油 .
old alt alter weise старый 老人 .
old_clock старинные украшение 時間 .
old_house abandonada abbandonata rovinato terremoto vacia verfallen упадок 废墟 荒废 .
old_key antiga antigua fermer serratura старинный .
old_man anciano nonno opa saggio возраст годы дедушка старик おじいさん おじいちゃん 祖父 老头 .
old_woman agee anciana dame idosa mamie nonna oma saggia signora бабушка пожилая старая старуха старушка 祖母 老太 老奶奶 .
older_person adulte adulto anziana anziano avo idoso maduro sabio vecchia vecchio velho vovo пожилой 中性 成人 老年人 .
olympics corsa gara бег 体育 .
om 印度教 .
oncoming_automobile automobil carona .
oncoming_bus proximo спереди 公交 大巴 .
oncoming_taxi fahren .
onion cebola cebolla cipolla llorar oignon piangere zwiebel головка лук плакать ねぎ 洋葱 玉ねぎ .
open_book bibliothek blattern geoffnet lernen romanzo открытая открыть раскрыть 小説 小说 知识 读书 .
open_mailbox vacio открыт .
optical_disk сиди 专辑 光盘 存储 .
orange laranja naranja みかん オレンジ 橘子 .
orange_book оранжевый 橙色 .
orange_heart 橙 .
orangutan 猩猩 .
orthodox_cross православие православный 东正教 .
otter fischen joueur mignon pecheur pesca pescare verspielt играть ловить 好玩 捕鱼 .
outbox_tray bandeja enviada enviado inviata saida salida письма сообщения トレイ 送信 .
owl chouette coruja eule sabedoria sage saggezza мудрость сова フクロウ 猫头鹰 .
ox boeuf boi bue stier taureau toro touro бык 公牛 .
oyster 牡蠣 .
package boite caja cartone colis livraison pacco packchen pacote paket paquet paquete scatola посылка 包裹 快递 指向 段ボール 荷物 运送 .
paella casserole espagne spagna .
pager bip busca строка экран .
paintbrush pennello pinceau pinsel pintando pintar кисть 刷 .
painting kunst malen peinture pittore картина 絵画 .
palm 棕榈 .
palm_tree palma palme palmeira .
pan padella poele .
pancakes francia pfannkuchen パンケーキ .
panda wwf パンダ 熊猫 .
pants パンツ 裤子 .
paper бумага .
paperclip clip clipe クリップ .
parachute крыло 跳伞 .
parasol arena aufgestellt sombra 砂浜 .
park parque колеса .
parrot fala hablar loro papagaio pappagallo parlare parle pirata pirati repete sprechen wiederholen говорить говорящий しゃべる オウム 模仿 海賊 鹦鹉 .
party congratulazioni evviva вечеринка パーティー .
party_popper alegria celebrar cone felicita yahoo веселье 派对 .
passenger crociera перевозки 旅客 .
passenger_ship cruzeiro embarcacao pasajeros passageiros пассажиры .
pastry gateau торт .
paw_prints pata patas pattes pegada zampa zampe отпечатки 爪 足跡 .
pay bezahlen especes teuer usd 支払い 花钱 金钱 飞 .
peace pace paix paz 和平 平和 .
peace_symbol pacifico значок .
peacock bunt colorato colore colorido fier fiere orgoglioso orgulhoso orgulloso plumas stolz красивый перья хвост цветной 派手 骄傲 .
peanuts amendoim ナッツ 坚果 花生 .
pear birne pera poire ナシ 梨 .
pearl perla perola жемчужина カキ 珍珠 真珠 .
pen caneta ecrire escribir inchiostro penna pluma stift stylo tinta перо ручка ペン ボールペン 写字 笔 .
pencil bleistift escolar gomme lapis lapiz matita карандаш простой 鉛筆 铅笔 .
penguin antarctique ペンギン 企鹅 南极 .
people hande menschen parceiros parchen personen personnes uniti держаться лучшие つなぐ 握手 .
person persona personne pessoa человек .
person_beard baffi barba barbe bart борода .
person_biking ciclismo rouler кататься .
person_cartwheeling animada animado attiva felice gimnasia ginastica ginnastica gymnastique rueda ruota turner активный гимнастика счастливый 体操 兴奋 幸せ 快乐 活泼 活発 興奮 .
person_climbing escalada escalar fels grimper klettern roccia восхождение подъем скала 登る 登山 .
person_fencing epee escrime espada scherma schwert .
person_golfing jogando игрок удар .
person_kneeling joelhos knien pedir колени сидеть 座る 跪下 .
person_standing debout levantada levantado levantarse stehen стоя стоять 人物 站立 .
person_surfing ondas onde planche prancha surfen vagues волны サーフィン 海滩 .
pet domestico mascota ペット 宠物 .
petri_dish bacterias biologia coltura cultivo cultura kultur placa probe анализы бактерии 培养 培養 生物学 .
photo fotos instagram kamera 照相机 自拍 .
piano classica comporre klavier pianoforte tasten touches пианино рояль ピアノ 钢琴 .
pick arbeiter manodopera шахта 镐 .
pickaxe mina mineracao miniera pico scalare scavare добыча 挖 挖掘 採掘 采矿 .
pie decoration fullung kuchen masa padaria relleno salgado tarte torta пирог パイ 派 .
pig cerdo cochon porco schwein свинья ブタ 猪头 豚 .
pig_face сало .
pig_nose morro .
pilot pilota pilote piloto voando vuelo пилот 机长 飞行员 .
pine pino .
pine_decoration decoracion 正月 竹 .
pine_tree floresta pin pinheiro sapin лес .
pineapple abacaxi ananas pina パイナップル 菠萝 .
ping_pong mesa partie tischtennis 乒乓球 卓球 比赛 .
pitch handball handebol lancer lanciare passe бросок アスリート キャッチ 投 投げる 抛 .
pixel_monster gif invasores モンスター .
pixie asas encantado fee flugel wesen пак 仙女 仙子 童話 翅膀 .
pizza porcion tranche пицца ピザ 披萨 .
plane aviao avion flieger flugzeug самолет 飛行機 飞机 .
planet aneis anneaux saturno кольца リング 天体 惑星 行星 .
plant pflanze planta plante растение 植物 .
plate assiette coltello couteau forchetta fourchette piatto plato prato teller 烹饪 皿 盘 .
plus ajouter somar somme suma добавить плюс прибавить プラス 加 加算 .
police policia polizei polizia полиция 警察 .
police_car carabinieri macchina patrouille патруль полицейские パトカー パトロール 巡逻 警车 .
police_officer agente arresto autoridade autorite controllo fermo flic loi officier policial policier polizist polizistin prender tenue uniform uniforme коп милиция органы полицейский порядка 交警 传唤 公安 卧底 武警 警官 警察官 警方 逮捕 .
pond lago .
poodle razza порода .
pool_ball billard huit .
popcorn balde palomitas pipoca стакан ポップコーン 爆米花 .
pork gros jambon sau 猪肉 .
post correos японская японское 郵便 .
post_office correio europa europeo europeu европа почта 邮局 .
postal_horn corno correios facteur posta postal postale 号 号角 邮政 .
postbox aberta aperta bandeira bandera briefkasten courrier fechada inviare offen ricevere закрыт почтовый флаг ящик ポスト 信箱 .
potato batata kartoffel papa patata patate puree картофель картошка じゃがいも ジャガイモ 土豆 马铃薯 .
poultry_leg aves coscia coxa チキン 家禽 鸡肉 .
pound_banknote banconote brexit libra pfund ricco англия великобритания стерлингов фунт ポンド 現金 英镑 .
prayer_beads beten collar collier cuentas gebet kette oracao perles priere reza rosario terco молитва ネックレス 祈る 祈祷 项链 .
predator predateur зверь .
pregnant_woman embarazada gravida gravidanza gravidez incinta schwanger беременная беременность 妊娠 妊婦 孕妇 怀孕 .
present cadeau dono geschenk noeud pacchetto presente regalo schachtel sorpresa uberraschung verpackt год день коробка новый подарок рождения ギフト プレゼント 包装 惊喜 盒子 礼品 礼物 .
pretzel gedreht 弯曲 .
prince principe prinz sovrano принц プリンス 王子 .
princess hadas princesa princesse principessa prinzessin sovrana победительница принцесса クイーン プリンセス 公主 女王 王女 王妃 .
print empreintes huellas impronta impronte 足迹 .
printer drucker impresora impressao impressora imprimante imprimer imprimir periferiche stampante stampare stampe печать プリンタ プリンター 打印 打印机 扫描 .
pumpkin abobora calabaza zucca かぼちゃ ハロウィン 南瓜 .
purple lila roxo .
purple_heart beste morado viola 紫 .
purse accesorios cartera elegante кошелек バッグ 包包 钱包 .
pushpin кнопка 固定 .
puzzle_piece assemblage bestandteile conectar dica enigme hinweise passen pezzo pieza pista rompecabezas teile кусочек собирать パズル ピース 图片 拼图 組み合わせ 部件 .
queen rainha regina reine королева 冠 .
quiet chut leise молчание .
rabbit coelho conejo coniglio hase kaninchen lapin домашнее заяц кролик うさぎ ウサギ 兔 兔子 .
rabbit_face dents .
raccoon curieux curiosita curioso furbo klug maquillaje neugierig schlau любопытный 好奇 狡猾 .
racehorse corse 骑马 .
racing carreras corrida .
racing_car velocita レース 赛车 跑车 .
radio ascoltare loisirs передача радио ラジオ 娱乐 广播 广播电台 收音机 放送 无线电 电台 .
railway bahn ferrocarril дорога .
railway_car eletrico elettrico vagon wagen wagon вагон 電車 .
railway_track binari gleise schienen trilhos путь 線路 軌道 铁轨 .
rain chuva diluvio gouttes lluvia pioggia pluie regen дождь осадки 下雨 雨 .
rainbow arcobaleno colores lesbica lesbienne omosessuale orgulho regenbogen радуга цвета ゲイ レインボー レズビアン 同志 彩虹 虹 .
ram carneiro 雄性 .
ramadan ムスリム .
ranch abitazione domicilio foyer lar pavillon residencia residentiel vivienda zuhause домашний родной стены 房屋 郊区 郊外 .
rat fogna rata rato ratte ratto крыса ネズミ .
razor afiada klinge lamina navaja raser rasieren scharf tranchant лезвие опасная острый レザー レーザー 刃 刃物 刮 毛 胡子 鋭い .
reading biblioteca bibliotheque etudier lecture leitura lendo ler lesen livraria 図書館 图书馆 読書 阅读 .
receipt abrechnung aufstellung beleg buchhaltung comptabilite comptable contabilidad contabilidade contabilita evidencia facture fattura preuve prova prueba rechnung recibo recu ricevuta scontrino testimonio доказательство счет чек レシート 会計 会计 发票 收据 证据 证明 账单 .
red rouge .
red_apple roja rossa 健康 熟 红 .
red_envelope gluck удача 好运 幸運 红包 运气 .
red_heart rojo красное 爱 赤 .
relationship anniversario innamorati insieme люди 恋爱 .
relax relaxar リラックス 放松 .
religion religiao religione вера религия 宗教 .
reminder_ribbon festeggiamenti lembrete memoire nastro nodo souvenir память 庆典 暗示 .
rescue_helmet ajuda ayuda bergen bianca branca hilfe primeiros resgate retten salvamento salvataggio sanitater secours soccorso socorros vermelho шлем 救急 .
restaurant 餐馆 .
revolving_hearts adorabile adoravel bonitinho carino coeurs coracoes girando girare herzen jahrestag kreisen два круги сердца かわいい 旋转 .
rhinoceros サイ 犀牛 .
ribbon fiocco fita laco lazo ruban schleife valentinstag валентин лента люблю リボン .
rice arroz reis riso riz 米 .
rice_ball orientale plat おにぎり 和食 .
ring anel anello anillo bague кольцо 戒指 指輪 .
rising_chart ascendente aumentare crescere crescimento crescita croissance hausse haut linea вверх рост скачок улучшение 上升 上昇 上涨 向上 成長 成长 .
river_valley colline escursione fluss nacional nationalpark parco заповедник парк 公园 公園 风景 .
robot robo roboter робот ロボット 机器人 .
robot_arm bras рука 手 手臂 .
rocket cohete foguete fusee rakete razzo weltraum ракета ロケット 发射 火箭 発射 .
roller_coaster montagnes russa russe russes американские горки .
romance romanticismo .
rooster coq gallo galo hahn mattino петух ニワトリ .
rose rosa красная роза バラ ローズ 优雅 玫瑰 薔薇 .
round_pushpin emplacement epingle localita localizacao posizione redonda rund местоположение ピン 位置 .
rower angeln barque bote lac naviguer peche remo riviere オール 河 湖 钓鱼 .
rugby_football ラグビー .
ruler misurare regla regle измерение линейка 尺 测量 .
runner arriver carrera correndo coureur eilig joggen laufer maraton maratona pressa presse sportif бежит марафон ジョギング マラソン ランナー 匆忙 奔跑 走る 马拉松 .
running athletisme correr correre laufen .
running_shirt banda faixa fascia jogging maglia ランニング 上衣 跑步 .
running_shoe courir esportivo scarpe sportlich кроссовки スニーカー 跑 .
safety_pin couche .
safety_vest chaleco colete emergencia securite seguranca seguridad surete visibilite weste спасать ベスト 反射 安全 背心 逃生 .
sailboat plaisance resort отдых парус ヨット 帆船 游艇 .
salad insalata salada salade салат サラダ .
salt gusto sabor sal salato salz sapore saveur sel вкус соль 味道 咸 塩 盐 .
sandal サンダル .
sandwich sanduiche бутерброд サンドイッチ 三明治 .
santa_claus festas padre papai weihnachtsmann клаус санта サンタ .
sari inde indiana prenda traditionnel vetement индия традиционная サリー ドレス 印度 .
satellite satelite satellit спутник 卫星 .
satellite_antenna antena antenna antenne parabola satellitare scienze アンテナ 天线 電波 .
sauna abschalten benessere vapor баня サウナ 蒸気 .
saxophone サックス .
scales balanca balanza bilancia gerechtigkeit giustizia justica justicia waage весы правосудие справедливость 正义 法律 .
scarf collo cuello echarpe foulard hals pescoco schal шарф マフラー 头巾 寒い .
scary assustador effrayant paura peur страх .
school colegio ecole escola schule scrivere scuola universita школа 学校 .
science scienza 科学 .
scientist cientista scientifique 科学家 .
scissors ciseaux cortar couper decouper schere schneiden tagliare tesoura ножницы резать カット ハサミ 切る 剪 剪刀 .
scooter roller .
scorpion escorpiao .
scroll decreto papier 紙 .
scuba masque mergulho nuotare nuoto schwimmen tauchen маска ダイビング 潜水 .
seafood 海鲜 .
seat asiento assento assis fauteuil mobel plaza sedersi sedile seduti sentar sentarse siege sitz sitzen кресло мебель сиденье сидя стулья シート 位子 坐 坐下 家具 席 座位 座席 .
secret ecouter geheimnis gemein geste horen interdit nein ohren ouvidos prohibido proibito verboten vietato zuhoren запрещено лапы нельзя 嘘 秘密 .
seedling muda pousser молодой 双葉 芽 苗 .
send envoi gesendet стрелка 发出 .
service_dog aide apoyo asistencia assistance assistencia cadela servicio servico поиск サービス 服务 補助 辅助 .
set_square escuadra squadra .
seven_thirty семь .
shadow buste busto misterio mystere nascosto ombra ombre бюст таинственный тень 上半身 .
shamrock irlanda クローバー 爱尔兰 .
shark aggressivita hai requin squalo tiburon tubarao акула サメ 鲨 鲨鱼 .
shaved_ice sicilia 氷 .
sheep mouton oveja ovelha pecora schaf рога 羊 .
shellfish маленькая .
shield bouclier cavaliere defensa escudo medioevo protezione scudo безопасность доспехи снаряжение щит シールド 盾 盾牌 防具 防御 .
shining brilhante stern .
shinto_shrine cina japon oriental santuario 神社 神道 .
ship aquatico barco croisiere nave navio navire schiff корабль круиз лайнер морской пароход судно 船 .
shirt chemise シャツ .
shoe calzado chaussure damen sapato scarpa schuh zapato обувь 靴 鞋 .
shooting_star cai desiderio желание 夜晚 流星 .
shopping courses einkaufen .
shopping_bags achats bolsa borse sacchetti sacs shoppen tute магазины новое пакеты 袋 逛街 .
shopping_cart acquistare acquisti acquisto carrello carrinho carrito carro chariot compra compras spesa supermarche supermercado supermercato покупки カート ショッピング スーパー 買い物 购物 采购 .
shortcake tarta torte крем сладкая 蛋糕 .
shorts intimo pantaloncini белье трусы 下着 内裤 短裤 .
shower chuveiro doccia douche ducha dusche lavare душ シャワー .
shrimp camarao エビ 虾 .
silent cancelacion divieto mudo muto notificacao proibido quieto ruido silencioso отключить тихо тишина 安静 无声 .
silver argento deuxieme plata prata segundo zweiter серебро シルバー 亚军 第二 銀 银牌 .
singer artista attrice cantante cantora chanteuse sangerin schauspielerin жест певица рок сцена アーティスト シンガー 明星 歌手 艺人 .
siren sirene .
six seis шесть 六点 .
skateboard brett glisse rader rotelle tabla доска ボード .
skeleton esqueleto ossa squelette скелет 骨格 骨骼 .
ski спортсмен .
skier горные .
skis esqui sci лыжи трасса スキー ストック 板 滑雪 .
skunk odeur peste puzza 臭 .
sled glisser schlitten катание сани спуск そり .
sleep dormir dormire sono спать 寝る .
sleeper addormentato auberge coucher dodo sieste stanca спит 入睡 夜里 .
slice fatia fetta .
sloth calma devagar faul lent lenta lento paresseux pigrizia pigro preguica preguicoso vago лень медленный のんびり 慢 懒 迟缓 .
smoke filer fuga fugir fumee fumo humo rapidez scappare soffio быстро дым исчезновение пыли пыль убежать ダッシュ 急げ 放屁 烟 逃げる .
snail caracol langsam медленно 蜗牛 .
snake foresta pericolo schlange serpent serpente serpiente змея опасность ヘビ 毒 蛇 .
snore buchstaben cansada cansado endormi langweilig schlaf schlafen sonno sueno ночи сон спокойной 疲倦 睡着 .
snow neige neve nieve schnee 雪 .
snow_cloud hiver снег .
snowboarder tavola .
snowflake зима рисунок холод холодно 結晶 雪花 .
snowman boneco pupazzo фигура .
snowy_mountain cima gebirge ghiacciaio вершина 雪山 .
soap baden bulles espuma jabon lavage mousse pastilla pulito riegel sabonete sapone sauber savon schiuma seife мало мыло ソープ 泡 泡沫 洗手 清潔 皂 肥皂 .
soccer_ball futbol футбольный 梅西 .
socks calcetines calze calzini chaussettes meia meias pieds pies socken ноги носки ソックス 袜 袜子 靴下 .
sofa canape couch divano mobili riposare salotto диван ソファ 沙发 .
softball werfen мягкий нести .
son garoto sohn сын 少年 .
sound suono звук .
soup schussel suppe スープ .
spa banho detente entspannen スパ .
space espace espacio espaco spazio космос планета 太空 宇宙 .
spade_suit karten pique .
spaghetti italiano italien macarrao pates спагетти パスタ 餐厅 .
sparkle brillante キラキラ .
sparkler esplosione feiern 烟花 .
sparkles brilhantes estrellas etoiles искры 闪亮 闪光 闪耀 .
sparkling_heart aufregung emocionante emozionato innamorata morgen блеск радость 激动 .
speaker audio baixo eingeschaltet enceinte medio som ton спикер средняя уровень スピーカー ボリューム 中等 小声 音量 .
speaking_head cabeza falando grito kopf parler profilo silhouette urlare voz кричать シルエット 話す 讲话 说话 .
speech_balloon conversacion dialog dialogo dialogue fumetto gesprach mmm sms sospensione testo диалог мысль речь текст セリフ トーク メッセージ 会話 发言 漫画 .
speed rapide rapido tav tgv trens velocidad velocidade пуля скорость 动车 新幹線 速度 高铁 .
speedboat ete ferias lusso luxe luxus sommer vacanze vedette verao двигатель катер мотор .
spider araignee arana aranha disgusto ragno schifo spinne паук クモ 蜘蛛 .
spider_web netz teia tela сети сеть ウェブ .
spiral_calendar giorni расписание .
spiral_notepad blocco bloco notas notiz .
spiral_shell concha coquille espiral 螺 螺旋 貝 .
sponge absorcao assorbire eponge esponja limpiar schwamm spugna посуда чистить スポンジ 吸収 吸收 海绵 浸泡 渗透 .
spoon colher couvert cubiertos cucchiaio cuchara cuillere loffel ложка приборы スプーン .
sport balle balon deporte esporte giocare mazza pallone pelota schlager спорт スポーツ 运动 .
sports_medal podio vainqueur достижение 运动员 .
spouting_whale 鲸 .
squid aliment lula イカ 鱿鱼 .
squirrel орех りす リス 松鼠 .
stadium competizione concerto domenica estadio partita sfida stade stadio stadion матч олимпийские соревнования стадион スタジアム 体育馆 竞技场 .
star estrela estrelas estrella etoile stella звезда スター 星 星星 .
station bahnhof estacao estacion gare ritardo stazione вокзал станция ステーション 车站 駅 .
statue estatua statua statue статуя .
steak bife schnitzel ステーキ ビーフ ラム .
stealth heimlich sagen segredo ups 内緒 .
steam vapeur .
steaming quente пар .
steaming_bowl nudeln sopa tigela 碗 麺 .
stethoscope diagnostic medecine poumons untersuchung медицина слушать 医疗 医療 心脏 心臓 病気 诊断 .
stew gericht panela stufato zuppa горячее первое суп なべ シチュー 煮込み 锅 .
stop_sign panneau parada pare schild senal signe stopp остановка стоп ストップ 停止 标志 標識 .
stopwatch стрелки точность タイム .
store geschaft loja magasin магазин .
straight_ruler riga прямая 量 长度 .
strawberry fraise fresa morango いちご 苺 草莓 .
strong_arm academia bro contracte fitnessstudio forte fuerte muscolo musculo palestra soulever teso зал мышцы сила 健身房 强壮 筋肉 肌肉 .
student abschluss aluna diplom diplomee estudante estudiante etudiante laurea laureata studente studentessa studentin uni universitaria студентка 卒業 学生 毕业 .
studio_microphone chant enregistrement estudio microfoni registrazione .
stuffed_flatbread doner ripieno .
style belleza cheveux corte frisur haare parrucchiere pelo salao salone прическа уход 发型 髪 .
suit couleur palo seme .
sun cache sol sole soleil sonne солнце 太阳 太陽 .
sun_hat feminino летняя .
sunflower champs ひまわり .
sunglasses dunkel figo oscuras sonnenbrille темные サングラス 墨镜 .
sunny raggi raios rayons rayos strahlen жарко 光线 晴 晴れ 晴天 .
sunrise alba amanecer amanhecer finestra восход заря лучи пейзаж рассвет утро 日の出 日光 日出 朝 朝日 清晨 .
sunset citta crepuscule edificios soir sonnenaufgang sonnenuntergang tramonto вечер город закат ビル 夕方 夕日 夕阳 日落 .
sunshine chaleur denari giornata giorno jour sonnenschein .
superhero bene boa bom buono eroe eroina heroe heroi heroina heroine heros supereroe бэтмен героиня герой сильная スーパーマン ヒロイン ヒーロー 善 好人 英雄 蝙蝠侠 超人 .
superpower cape personaggio 超能力 .
supervillain bandido criminale criminel criminoso deguisement krimineller malvagio mau mauvais verbrecher vilao villano зло злодей плохой преступник 坏蛋 恶魔 悪 悪人 悪役 犯人 罪犯 邪恶 .
surfer 波浪 海 海洋 .
sushi salmone суши すし 寿司 .
suspension_railway suspensao suspension железная 悬挂 .
swan schwan лебедь 天鹅 白鳥 .
sweet dolce .
sweet_potato arrosto 芋 .
swimmer exercice nage natacion olimpiada schwimmer бассейн плавание плыть 游泳 .
swimming competicao nadar natacao natation piscina piscine защита поло 水泳 .
swimsuit maillot плавать 水着 .
swirling_star sterne астероид 头晕 .
swords arma arme armes armi batalha cruzadas duello espadas guerra spada spade waffe битва мечи оружие рыцарь 交叉 刀 剑 剣 十字 战死 武器 .
synagogue jude judia synagoge евреи .
taco messicana messicano .
takeout_box chinois 中華 外卖 持ち帰り .
tanabata_tree decorazioni fest festividad japonesa prieres tiras voeux zettel традиция .
tangerine arancia vitamin .
taxi uber водитель такси タクシー 出租车 计程车 .
tea cha pomeriggio schale sete tasse taza tee xicara чай 杯 緑茶 茶 饮料 .
teacher enseignante insegnante insegnare lehrerin maestra profesora professeure professora professoressa инструктор преподаватель профессор учительница 先生 教师 教師 教授 老师 講師 .
teddy_bear peluche ursinho мишка ぬいぐるみ 填充 玩偶 .
teeth denti zahne зубы .
telephone anruf anrufen chiamare kommunikation telefon telefono линия телефон трубка 电话 通信 電話 .
telephone_receiver chiamami fisso horer telefonare telefone .
telescope astronomia astronomie himmel osservatorio planetes scientifico telescopio universo планеты телескоп サイエンス 天文 天文学 接触 望远镜 観測 .
television fernsehen fernseher tele televisao televisione televisore телевидение телевизор テレビ 电视 电视机 看电视 节目 视频 .
temple tempel .
ten_thirty десять .
tennis tenis теннис теннисный テニス 网球 .
tent accampamento barraca campana tente tienda zelt テント 帐篷 .
test_tube chemie chemiker chimico ciencia ensaio esperimenti quimico sciences substanz versuche опыты химик эксперимент эксперименты ラボ .
thanksgiving ringraziamento .
theatre_masks acteur actuacion ator dramatica espetaculo maschere masken palco peca recitare scena teatro драма искусство комедия маски постановка премьера шекспир 仮面 剧院 劇場 女優 女演员 役者 戏剧 演劇 莎士比亚 .
thermometer temperatur temperatura температура 气温 気温 温度 .
thought_balloon burbuja idee ideia imaginer invencao inventando inventare inventer nachdenken pensamento pensamiento pensando pensare pensee penser realizzare reve rever riflettere изобретения мечты размышления 思想 想法 梦 空想 .
thread aguja agulha aiguille corda costura couture faden filo hilo linha nadel nahen rolle нить ひも 糸 线 绳子 针 .
thundercloud fulmini maltempo rayo temporali молния .
thunderstorm temporal temporale trovao trueno гроза 暴风雨 .
ticket acceso admision ammissione biglietto cartellino entradas ingresso konzert spectacle билет билеты вход концерт пропуск театр услуги チケット 切符 票 车票 门票 .
tiger tigre тигр タイガー トラ 动物园 老虎 虎 .
time zeit 时间 钟 .
timer temps 计时 .
timer_clock horloge отсчет сигнал タイマー .
toadstool champignon гриб キノコ 蘑菇 .
toast cereali weizen 小麦 .
together beijar fidanzati kussen personas 宝贝 接吻 浪漫 约会 .
toilet inodoro toilette toilettes унитаз 便器 马桶 .
toilet_roll rolo rotolo toalha .
tokyo_tower architettura japao tokio toquio torre архитектура башня токио タワー 东京 塔 東京 .
tomato fruto pomodoro tomate トマト 番茄 西红柿 .
tool ferramenta herramienta outil werkzeug инструмент 工具 .
toolbox armario coffre kasten kiste mecanico mechaniker strumenti vermelha инструменты мастер 箱子 .
tools aggiustare impostazioni .
tooth caramelle dent dente diente zahn зуб 歯 牙齿 虫歯 .
top_hat cartola chique cilindro copa elegant inglese lincoln sombrero zylinder фокус черная черный 正式 .
top_marks cem cento certamente certeza massimo pleno pontos punteggio punti puntos именно сотня сто точно 満点 满分 百分百 绝对 考试 .
tornado uragano катастрофа торнадо ураган 旋风 竜巻 龙卷风 .
toy brinquedo giocattolo jouet juguete spielzeug игрушка おもちゃ 玩具 .
trackball sfera ввод 鼠标 .
tractor agricolo agricultura landwirtschaft tracteur traktor trator сельское техника трактор хозяйство 拖拉机 .
traffic ampel carrefour croisement cruzamento horizontal orizzontale traffico trafico transito 交差点 交通 信号 .
traffic_light incrocio segnale semaforo vertical verticale .
train trem tren treno veloce zug поезд 列車 火车 鉄道 铁路 .
tram tramway tranvia verkehrsmittel общественный рельсы трамвай 电车 .
tram_car bonde 轨道 .
travel viagem viaggiare .
tree albero arbol arbre arvore baum дерево 木 树 .
triangular_ruler angoli angulo geometria triangolo triangulo треугольник 三角 角 角度 .
trolley провода .
trolleybus троллейбус .
trophy bundesliga campea campeao campione championne coppa coupe gagner gewinnen pokal preis premio prix sieger trofeo trofeu trophee victoire vincitore кубок приз трофей чемпион チャンピオン トロフィー 冠军 奖励 奖品 奖杯 奖赏 胜利 获胜 .
tropical tropicale 热带 .
truck camion lastwagen lkw кузов 卡车 .
trumpet gruppo tromba trompete труба .
tulip チューリップ .
turkey pavo 火鸡 .
turtle lentement lentezza tartaruga tortue tortuga черепаха カメ 乌龟 亀 海龟 龟 .
twelve doce doze mezzanotte mezzogiorno midi minuit mittag mitternacht двенадцать дня полдень полночь 正午 .
twelve_thirty первого .
ufo нло .
umbrella ombrello paraguas parapluie ビーチ 伞 傘 持ち物 雨伞 .
undead bruxas morte personnage terror 恐怖 .
unicorn einhorn licorne рог .
unlocked aberto abierto abrir aperto chiuso ouvert ouvrir закрыть открытый 打开 破解 解锁 .
vampire vampir vampiro вампир 吸血鬼 .
vase acquario acuario beber grec grece krug сосуд かめ 壶 壺 罐 .
vegetable gemuse vegetal verdura 蔬菜 野菜 .
vehicle fahrzeug guidare mezzo transporte vehicule veicolo veiculo машина транспорт 車 .
video ビデオ .
video_camera attore filmen filmer regista telecamera videocamera запись 录像 录影 拍摄 摄像机 摄影机 録画 .
video_game console controle jogos mando videogioco videojuego игры компьютерные コントローラ 电子游戏 .
videocassette cassetta cinta vhs видео пленка テープ 動画 录影带 磁带 .
viewing ceremonie церемония 中秋 団子 .
violin geige violine violino violon струны バイオリン 小提琴 .
virgo chica contenta filha menininha neta tochter vierge малышка 女儿 娘 少女 .
virus вирус ウイルス 病毒 .
volcano ausbruch erupcion eruzione lave vesuvio volcan vulcano vulcao vulkan вулкан 喷发 噴火 大自然 火山 爆发 .
volleyball jogar pallavolo volei volley волейбол バレー バレーボール 排球 球赛 .
waffle moule ワッフル 点心 烤 .
walk camminare .
walker andar attivita balade caminando caminar caminhada caminhar camminata gehen marche marcher passeggiare passeggiata passo promenade wandern гулять идет прогулка ウォーキング 徒步 散步 散歩 歩く 歩行 行人 走路 .
wastebasket basura buttare cestino cubo lixo poubelle rifiuti мусор ゴミ箱 垃圾 垃圾桶 .
watch montre orologio reloj ウォッチ 手表 腕時計 表 .
water acqua agua eau wasser вода .
water_buffalo corne .
water_drop goccia gota goutte larme sudor sudore suor tristesse tropfen капля пот 水 汗 泪 涙 眼泪 .
watermelon スイカ 西瓜 .
wave lame mar maree oceano ola onda rouleau tsunami vague welle волна 波 浪 自然 .
weapon combattimento .
weather clima furacao meteo wetter погода 天气 天気 .
web toile .
wedding abito hochzeit mariage matrimonio свадьба 婚礼 結婚 結婚式 结婚 .
weekend bleu camiseta casual polo короткие рукава .
weightlifter allenamento entrainement forca gewicht levantar muscles muskeln pesas pesi peso poids schwer sforzo stark вес тяжелая 举重 训练 運動 .
whale baleia baleine balena ballena ozean кит クジラ 鲸鱼 .
wheat grain graos зерно 稲 穀物 粮食 .
wheel roda roue .
white_cane aveugle baston bengala blind cega cego cegueira ciega ciego deficiente visual белая слепой 拐杖 盲 盲人 視覚 .
white_flower blanca белый .
white_heart blanc blanco branco белое 爱心 白 白色 .
wilted_flower morrendo mort .
wind souffle vent vento viento ветер 叶子 大风 風 .
wind_chime звон 夏 风 .
wind_face aria sopro дует .
winter inverno .
witch bruja bruxa hexe sorciere strega 女巫 魔女 .
wizard feiticeiro feitico incantesimo magia magicien magier mago sorcier zauberer zaubern волшебник заклинание маг 召唤 召喚 呪文 巫师 法师 魔术师 魔法使い .
wolf lobo loup lupo волк オオカミ 狼 .
woman donna femme frau lavoro mujer mulher женщина 女 女人 女性 .
woman_artist pinturas арт галерея живопись картины творчество .
woman_dancing tango tanzerin .
woman_mechanic idraulico mecanica plombier 工作 技工 电工 .
woman_scientist cientifica fisica математик 数学家 物理学家 .
woman_technologist buro criadora entwickler informatica logiciels technologie код コンピュータ プログラマー 程序员 软件 .
wool laine wolle шерсть 羊毛 .
worker helm .
world monde mundo мир 世界 .
world_map cartina geografia mondo welt страны マップ .
worship culte culto prier silenzio молиться святое 地点 崇拜 礼拜 礼拝 祈り .
wrench inglesa reforma .
wrestlers bataille combate lucha luchador luta lutador lutte ringen torneio torneo бороться борцы борьба драка ринг レスリング 对决 打架 搏斗 摔跤 格闘 .
writing capa copertina tapa дневник записи красивая 写作 封面 .
xmas bonnet feliz fetes fiestas navidad クリスマス 圣诞节 节日 .
yarn boule fil punto spinnen ニット 编织 .
yellow gelb giallo .
yellow_heart amarelo amarillo herzlich innamorato чувство 愛 黄 黄色 .
yen 円 .
yen_banknote 日元 .
yin_yang complementaire tao yang тао 太极 道 道教 阳 阴阳 陰陽 .
yo_yo descendre dieta efecto monter 上下 回転 .
yoga lotus meditacao meditacion meditazione pernas posicao postura serenidade tailleur ヨガ 平安 沉思 瑜伽 瞑想 禅 .
yummy abendessen comer couverts faim hunger lecker mittagessen ресторан ужин 午餐 吃饭 好吃 烹调 食事 .
zebra bianco nero raya streifen strisce полоски 条纹 .
zodiac знак 星座 .
zombie apocalipse apokalypse flippant horreur scheletro spaventoso urlo zumbi апокалипсис живой зомби ужас ゾンビ ホラー 僵尸 吓人 .
zoo зоопарк медведь .
zzz dormindo fatigue mude stanco おやすみ 晚安 .
"""
