# Model-written and model-labelled.
- name: "product_departments"
  questions: ["Which department sells this?", "Categorise the listing.", "Where in the catalogue does it go?"]
  labels:
    - names: ["electronics", "gadgets"]
      description: "Devices and their accessories"
      texts:
        - "Noise-cancelling over-ear headphones, 40 hours per charge"
        - "55-inch OLED panel with four HDMI ports"
        - "Mirrorless body, 24 MP, with kit lens"
        - "65 W USB-C wall charger, foldable pins"
        - "Dual-band mesh router, pack of three"
        - "Refurbished 11-inch tablet, 128 GB, grey"
    - names: ["clothing", "apparel", "fashion"]
      description: "Things to wear"
      texts:
        - "Slim-fit stretch chinos in olive, 32 long"
        - "Merino crew neck with ribbed cuffs"
        - "Floral wrap midi dress with pockets"
        - "Five pairs of cotton ankle socks"
        - "Double-breasted wool overcoat in navy, fully lined"
        - "Oversized denim jacket with a dinosaur print"
    - names: ["kitchenware", "cookware"]
      description: "Tools for preparing food"
      texts:
        - "Pre-seasoned cast iron skillet, 26 cm"
        - "Eight-inch chef's knife with walnut handle"
        - "Nesting steel mixing bowls, set of five"
        - "Non-stick springform tin for cheesecakes, 23 cm"
        - "Bamboo chopping board with juice groove"
        - "Box grater with four sides and rubber base"
    - names: ["toys", "children's games"]
      description: "Playthings"
      texts:
        - "480-piece pirate ship brick set, ages 7+"
        - "Plush elephant with crinkly ears for babies"
        - "Wooden play oven with pretend vegetables"
        - "Wind-up racing cars, pack of six"
        - "Dolls' house with three floors and furniture"
        - "Glow-in-the-dark slime making kit for kids"
    - names: ["beauty", "cosmetics", "personal care"]
      description: "Skin, hair and make-up"
      texts:
        - "Hydrating serum with hyaluronic acid, 30 ml"
        - "Long-wear matte lipstick in brick red"
        - "Sulphate-free shampoo for curls, coconut scent"
        - "Waterproof mascara that won't clump or flake"
        - "Eau de parfum with cedar and bergamot"
        - "Overnight clay mask for oily pores"
    - names: ["garden", "outdoor and yard"]
      description: "For growing and tending plants"
      texts:
        - "Expandable 30 m hose with spray gun"
        - "Bypass secateurs for branches up to 2 cm"
        - "Peat-free compost in a 50 litre bag"
        - "Twenty tulip bulbs for autumn planting"
        - "Cordless mower with 35 litre grass box"
        - "Cedar raised bed, easy slot-together build"
    - names: ["pet supplies", "animal care"]
      description: "For animals at home"
      texts:
        - "Clumping litter, unscented, 10 kg sack"
        - "Reflective no-pull harness for medium breeds"
        - "Sisal scratching post with a hammock"
        - "Tropical flakes for community aquariums, 200 g"
        - "Silent running wheel for hamsters and gerbils"
        - "Grain-free salmon kibble for senior dogs"
  none:
    - "Front brake pads for most hatchbacks"
    - "Hardback history of the Silk Road"
    - "Soprano ukulele with a gig bag"
    - "Arabica beans, dark roast, one kilo"
- name: "hotel_aspects"
  questions: ["What part of the stay is this about?", "Tag the hotel review.", "Which aspect is the guest rating?"]
  labels:
    - names: ["cleanliness", "hygiene"]
      description: "Dirt or its absence"
      texts:
        - "Someone else's hair was in the tub."
        - "Spotless, not a speck even under the bed."
        - "The carpet turned my socks black."
        - "Mould all along the shower seal."
        - "Everything gleamed and smelled freshly scrubbed."
        - "Lipstick on the glass and crumbs in the drawer."
    - names: ["location", "surroundings"]
      description: "Where it is"
      texts:
        - "Two minutes on foot to the cathedral."
        - "Stuck out by the ring road, miles from anything."
        - "Step out the door and you're on the beach."
        - "You'll need a taxi to get anywhere."
        - "Handy for both the station and the old town."
        - "The map makes it look far more central."
    - names: ["noise", "quietness"]
      description: "What can be heard"
      texts:
        - "We could hear every word from next door."
        - "The club downstairs thumped until four."
        - "Not a sound all night with the triple glazing."
        - "The lift clanks right behind the headboard."
        - "Bring earplugs for the bin lorries."
        - "So peaceful that only birdsong woke us."
    - names: ["breakfast", "morning meal"]
      description: "Food at the start of the day"
      texts:
        - "Warm croissants and eggs made to order."
        - "The buffet was picked bare by eight."
        - "Just toast and instant coffee to start the day."
        - "Fresh mango and pancakes every morning."
        - "Rubbery bacon and watery orange juice."
        - "Great spread of cereals, yoghurt and pastries."
    - names: ["staff", "hospitality"]
      description: "The people who work there"
      texts:
        - "The receptionist never looked up from her phone."
        - "The concierge found us tickets in ten minutes."
        - "Everyone greeted us by name all week."
        - "The night porter was downright rude."
        - "They drove my forgotten bag to the airport."
        - "The manager argued rather than helping us."
  none:
    - "We stayed three nights in April."
    - "The pool is heated and quite large."
    - "Wifi dropped every few minutes upstairs."
    - "It cost far more than last year."
- name: "home_trades"
  questions: ["Which tradesperson is needed?", "Who should be called for this job?", "Assign the repair."]
  labels:
    - names: ["plumber", "plumbing"]
      description: "Pipes, taps and drains"
      texts:
        - "The toilet keeps running after every flush."
        - "There's a puddle under the kitchen sink again."
        - "Bath takes an hour to empty."
        - "Only a trickle comes from the shower head."
        - "The stopcock is seized and won't turn."
        - "The tap drips all night, right beside the light switch."
    - names: ["electrician", "electrical"]
      description: "Wiring and power"
      texts:
        - "The breaker trips whenever the kettle is on."
        - "A socket in the hall sparked and smells burnt."
        - "Lights flicker all over the upstairs."
        - "We want a car charger fitted in the garage."
        - "Half the outlets in the lounge are dead."
        - "I get a tingle from the metal switch plate."
    - names: ["roofer", "roofing"]
      description: "The top of the house"
      texts:
        - "The storm took off a dozen slates."
        - "I can see daylight from inside the attic."
        - "The flashing round the chimney has lifted."
        - "Shingles are curling on the south slope."
        - "The felt on top of the extension has split."
        - "A ridge tile slid down into the yard."
    - names: ["locksmith", "locks and keys"]
      description: "Getting in and keeping others out"
      texts:
        - "The key snapped off in the front door."
        - "I'm shut out and the spare is inside."
        - "Just moved in and want all the cylinders changed."
        - "The deadbolt spins without catching anything."
        - "We've lost the combination to the safe."
        - "My old lodger can still let himself in."
    - names: ["pest control", "exterminator"]
      description: "Unwanted creatures"
      texts:
        - "Droppings behind the cereal boxes again this morning."
        - "There's a wasp nest under the eaves."
        - "We wake with bites in rows of three."
        - "Something has been gnawing the cables at night."
        - "Cockroaches scatter when the light goes on."
        - "Mud tubes and tiny wings by the skirting."
  none:
    - "The piano has gone badly out of tune."
    - "We'd like the hedge cut back."
    - "The bedroom needs a fresh coat of paint."
    - "My laptop won't start since Tuesday."
- name: "recipe_courses"
  questions: ["What kind of dish is this?", "Which cookbook chapter fits?", "Classify the recipe."]
  labels:
    - names: ["dessert", "sweets", "pudding"]
      description: "The sweet course"
      texts:
        - "Fold melted chocolate into whipped cream and chill in glasses."
        - "Scatter the crumble over the apples and serve with custard."
        - "Torch the sugar until it cracks."
        - "Churn the vanilla base until thick, then freeze."
        - "Layer sponge fingers with mascarpone and dust with cocoa."
        - "Pile berries on the meringue just before serving."
    - names: ["soup", "broth"]
      description: "Liquid dishes eaten with a spoon"
      texts:
        - "Simmer leeks and potatoes in stock, then blend until smooth."
        - "Ladle into bowls and float a cheesy crouton on top."
        - "Whisk miso into hot dashi and add tofu."
        - "Cook the lentils in two litres of water and thin as needed."
        - "Purée the roast squash with stock and swirl in cream."
        - "Skim the pot, add noodles and shredded chicken, and sip hot."
    - names: ["salad", "greens"]
      description: "Cold tossed dishes"
      texts:
        - "Toss romaine with anchovy dressing and shaved parmesan."
        - "Cucumber, tomato, olives and a slab of feta."
        - "Massage raw kale with lemon and oil."
        - "Shred cabbage and carrot and coat in vinaigrette."
        - "Arrange rocket, pear and walnuts on a platter."
        - "No cooking: just dress the leaves at the last minute."
    - names: ["beverage", "drink"]
      description: "Something to sip from a glass or cup"
      texts:
        - "Shake gin and lime with ice and strain."
        - "Steep the leaves for four minutes and add honey."
        - "Muddle mint, add rum and top with soda."
        - "Blend banana with oat milk and pour into a tall glass."
        - "Warm red wine with cloves and orange peel."
        - "Pull a double shot and pour over steamed milk."
    - names: ["bread", "loaves and rolls"]
      description: "Baked dough"
      texts:
        - "Knead ten minutes and leave until doubled."
        - "Feed the starter the night before you shape."
        - "Slash the top and bake until it sounds hollow."
        - "Dimple the dough, add oil and rosemary, and prove again."
        - "Boil the rings briefly before baking with sesame."
        - "Flour, water, yeast and salt are all you need."
  none:
    - "Sear the steak three minutes a side."
    - "Pack the cucumbers in brine for a month."
    - "Roast the chicken until the juices run clear."
    - "Sharpen your knives before you begin."
- name: "car_faults"
  questions: ["Which system of the car is at fault?", "Classify the driver's complaint.", "What should the mechanic look at?"]
  labels:
    - names: ["brakes", "stopping system"]
      description: "Slowing the vehicle"
      texts:
        - "The middle pedal sinks right to the floor."
        - "Horrible grinding whenever I slow for a junction."
        - "It takes much longer to come to a halt."
        - "The ABS kicks in on dry roads."
        - "It rolls on hills even with the lever pulled up."
        - "Pads squeal and the discs look scored."
    - names: ["transmission", "gearbox"]
      description: "Gears and clutch"
      texts:
        - "It pops out of third on its own."
        - "Revs climb but the clutch just slips."
        - "Big clunk going from park to drive."
        - "Reverse won't engage unless I try twice."
        - "It hesitates, then slams into second."
        - "Crunches on every shift when it's cold."
    - names: ["electrical", "battery and wiring"]
      description: "Power and lights"
      texts:
        - "Just a click in the morning, fine after a jump."
        - "Headlamps dim when I use the wipers."
        - "The dash goes dark over bumps."
        - "Same fuse blows every few days."
        - "Windows and radio both died at once."
        - "The alternator isn't charging any more."
    - names: ["tyres", "wheels"]
      description: "Rubber and rims"
      texts:
        - "There's a nail in the rear left."
        - "The tread is nearly bald on the outside."
        - "I have to top up the air every week."
        - "A bulge appeared on the sidewall."
        - "Hit a kerb and bent the alloy."
        - "Woke up to a flat on the driveway."
    - names: ["climate control", "heating and air conditioning"]
      description: "Cabin temperature"
      texts:
        - "The vents only blow warm in July."
        - "My feet freeze however high I set the dial."
        - "Musty smell whenever the cabin fan is on."
        - "The demister takes twenty minutes to clear the screen."
        - "Driver side is icy, passenger side roasting."
        - "I think the AC needs a regas."
  none:
    - "Somebody scratched the door in the car park."
    - "The seat fabric has a coffee stain."
    - "How much is my car worth now?"
    - "I need a new number plate."
- name: "travel_styles"
  questions: ["What kind of holiday is this?", "Categorise the trip.", "Which brochure would carry it?"]
  labels:
    - names: ["beach", "seaside", "sun and sand"]
      description: "Relaxing by the sea"
      texts:
        - "Seven nights of loungers, palms and warm shallows."
        - "Your hammock is ten steps from the lagoon."
        - "Nothing to do but tan and paddle."
        - "Buckets, spades and a hut by the dunes."
        - "White coves and turquoise water, towels provided."
        - "Doze under a parasol as the tide comes in."
    - names: ["city break", "urban trip"]
      description: "A short stay in a city"
      texts:
        - "Two days of galleries, trams and rooftop bars."
        - "A weekend in Vienna with a metro pass."
        - "Shop the boulevards, then catch a show."
        - "48 hours of museums and street food downtown."
        - "Stay among the skyscrapers, steps from the theatres."
        - "Fly Friday, see the old quarter, home by Sunday."
    - names: ["winter sports", "skiing"]
      description: "Snow activities"
      texts:
        - "Chalet by the lifts with 200 km of pistes."
        - "Fresh powder and boot hire included."
        - "Morning lessons on the nursery slopes."
        - "Snowboard park, half-pipe and fondue after."
        - "Groomed cross-country tracks from the door."
        - "Six-day pass covers the glacier and black runs."
    - names: ["cruise", "voyage by ship"]
      description: "Travelling aboard a vessel"
      texts:
        - "Unpack once and wake in a new port daily."
        - "Balcony cabin on deck nine, captain's dinner included."
        - "Sail the fjords with 900 fellow passengers."
        - "Eight days down the Danube with shore excursions."
        - "Embark at Southampton for a transatlantic crossing."
        - "Two sea days, then tender ashore at Santorini."
    - names: ["safari", "wildlife trip"]
      description: "Watching animals"
      texts:
        - "Dawn drives in search of lion and leopard."
        - "Track gorillas with a ranger in the forest."
        - "See the wildebeest cross the river."
        - "Your tent overlooks the elephants' waterhole."
        - "Open jeeps and a good chance of tigers."
        - "Spot the big five with an expert guide."
  none:
    - "Renew your passport at least ten weeks ahead."
    - "A silent week of yoga and massage."
    - "Hand luggage must fit under the seat."
    - "Learn pasta making on a working farm."
- name: "bank_spending"
  questions: ["Which budget line is this?", "Categorise the household spending.", "What sort of outgoing is described?"]
  labels:
    - names: ["groceries", "food shopping"]
      description: "Food bought for home"
      texts:
        - "Weekly supermarket run, mostly veg and pasta"
        - "Milk, eggs and bread from the corner shop"
        - "Stocked the freezer at the butcher's"
        - "Apples and cheese at the Saturday market"
        - "Big bag of rice and tins for the pantry"
        - "CARD 4410 FRESHWAY SUPERMARKET 62.18 DEBIT"
    - names: ["utilities", "household bills"]
      description: "Power, water and connections"
      texts:
        - "Quarterly gas came to 212 this time"
        - "Direct debit to the water board"
        - "Topped up the electric meter again"
        - "Monthly broadband and landline line rental"
        - "Heating oil delivery before the cold snap"
        - "AUTOPAY CITY POWER AND LIGHT 88.40"
    - names: ["leisure", "entertainment", "fun"]
      description: "Enjoyment"
      texts:
        - "Two cinema tickets for Friday night"
        - "Bowling with the lads after work"
        - "New video game in the summer sale"
        - "Front row seats for the comedy gig"
        - "Day passes for the theme park"
        - "ONLINE STREAMFLIX MONTHLY PLAN 11.99 DEBIT"
    - names: ["medical", "health costs"]
      description: "Care and medicine"
      texts:
        - "Filling and a scale at the dentist"
        - "Picked up my inhaler, paid the copay"
        - "Eye test and new prescription lenses"
        - "Three physio sessions for my knee"
        - "Antibiotics and cough syrup from the chemist"
        - "POS RIVERSIDE URGENT CARE CLINIC 75.00"
    - names: ["charity", "donations", "giving"]
      description: "Money given to causes"
      texts:
        - "Sponsored a friend's marathon for the hospice"
        - "Twenty to the earthquake appeal online"
        - "Monthly gift to the donkey sanctuary"
        - "Put a tenner in the collection plate"
        - "Chipped in for the food bank fundraiser"
        - "STANDING ORDER LIFEBOAT FUND GIFT AID"
  none:
    - "Salary arrived a day early this month"
    - "Moved 200 over to my savings"
    - "Filled the tank on the motorway"
    - "Paid the rent for next month"
- name: "weather_alerts"
  questions: ["What hazard is being warned of?", "Classify the alert.", "Which emergency is this about?"]
  labels:
    - names: ["flood", "high water"]
      description: "Water covering land"
      texts:
        - "The river will top its banks by evening; move valuables upstairs."
        - "Never drive through a submerged road."
        - "Sandbags are available at the depot for low-lying streets."
        - "The levee is overtopping near the east bridge."
        - "Basements may fill as drains are overwhelmed."
        - "The gauge reads four metres and is still rising."
    - names: ["wildfire", "bushfire"]
      description: "Burning vegetation"
      texts:
        - "Flames have jumped the ridge; leave now by the south road."
        - "Embers may land well ahead of the front."
        - "The blaze covers 9,000 acres and is 10% contained."
        - "Crews are cutting breaks as smoke fills the canyon."
        - "Strong winds are pushing the burn towards homes."
        - "Ash is falling as the pine forest goes up."
    - names: ["heatwave", "extreme heat"]
      description: "Dangerously high temperatures"
      texts:
        - "Highs of 43 with little relief overnight."
        - "Stay in the shade and drink water often."
        - "Cooling centres are open until nine."
        - "Never leave a child in a parked car this week."
        - "A fifth day above 100 is expected."
        - "Watch for sunstroke in outdoor workers."
    - names: ["winter storm", "snow and ice"]
      description: "Freezing weather"
      texts:
        - "Whiteout conditions and drifts to a metre."
        - "Ploughs will not run until morning."
        - "Freezing rain will glaze roads and lines."
        - "Chains are required over the pass."
        - "Frostbite is possible in ten minutes as the blizzard arrives."
        - "Expect eighteen inches on the ground by dawn, shovels ready."
    - names: ["earthquake", "seismic event"]
      description: "Ground shaking"
      texts:
        - "Drop, cover and hold on until it stops."
        - "A magnitude 6.1 struck at a depth of ten kilometres."
        - "Aftershocks are likely for several days."
        - "The epicentre lay just north of town."
        - "Strong tremors have cracked walls across the district."
        - "The fault ruptured at 4:12, rattling three counties."
  none:
    - "A mild day with some sunny spells."
    - "This is only a test of the siren."
    - "Pollen counts will be moderate tomorrow."
    - "A chemical leak has closed the industrial estate."
- name: "game_genres"
  questions: ["What genre is this video game?", "Which store category fits?", "Classify the game from its pitch."]
  labels:
    - names: ["puzzle", "brain teaser"]
      description: "Solving logical problems"
      texts:
        - "Slide tiles until every pipe connects."
        - "Two hundred levels of mirrors and beams, no timer."
        - "Push each crate onto its mark in the fewest moves."
        - "Deduce the hidden picture from number clues."
        - "Rotate shapes until their shadow matches."
        - "No reflexes needed, just one fiendish riddle after another."
    - names: ["racing", "driving"]
      description: "Competing for speed"
      texts:
        - "Drift through hairpins in forty licensed cars."
        - "Shave tenths off your lap and take pole."
        - "Karts, boost pads and split-screen cups."
        - "Rally stages on gravel, snow and tarmac."
        - "Time your pit stops over 24 hours."
        - "Lean your superbike past the chequered flag first."
    - names: ["strategy", "tactics"]
      description: "Commanding and planning"
      texts:
        - "Lead a civilisation from bronze to spaceflight."
        - "Gather ore, raise armies and outflank rivals."
        - "Turn-based battles on a hex map."
        - "Forge alliances and manage supply lines across Europe."
        - "Position your battalions, then watch the plan unfold."
        - "Expand your empire by treaty or siege."
    - names: ["role-playing", "rpg"]
      description: "Growing a character through a story"
      texts:
        - "Create a hero, pick a class and level up."
        - "Sixty hours of quests where your dialogue choices matter."
        - "Recruit companions and spend points on skill trees."
        - "Play a bard or paladin with your own backstory."
        - "Roll for charisma and talk your way past the guard."
        - "Earn experience in dungeons and return to town for gear."
    - names: ["shooter", "gun game"]
      description: "Aiming and firing"
      texts:
        - "Six-versus-six firefights with realistic recoil and reloads."
        - "Land headshots and unlock new scopes."
        - "Mow down demons with a double-barrelled shotgun."
        - "Reload, take cover and clear the room."
        - "First-person arena action with rockets and railguns."
        - "Snipe from the rooftops until your ammo runs dry."
  none:
    - "Tap along to eighty licensed songs."
    - "Grow turnips and decorate your cottage."
    - "Requires 40 GB of free space."
    - "Manage a full season of ice hockey."
