"""Emoji with their names and tags.

Derived from the Unicode CLDR annotations, © Unicode, Inc., under the Unicode License v3.

Written by scripts/build_word_tables.py. Change that, and not this.
"""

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
