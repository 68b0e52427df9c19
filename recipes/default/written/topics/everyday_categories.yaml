# Model-written and model-labelled.
- name: "described_things"
  questions: ["What sort of thing is being defined?", "Which class does the described item belong to?", "Categorise the clue."]
  labels:
    - names: ["vehicle", "means of transport"]
      description: "Carries people or goods"
      texts:
        - "It has two wheels, pedals and a chain."
        - "A long one runs on rails and pulls carriages."
        - "It lifts off vertically using spinning blades."
        - "Paddled by one person sitting low in the water."
        - "A double-decked one stops every few streets for passengers."
        - "Farmers drive it to pull a plough."
    - names: ["musical instrument", "instrument"]
      description: "Played to make music"
      texts:
        - "It has 88 keys, black and white."
        - "You tuck it under your chin and draw a bow across."
        - "Brass, with a slide in place of valves."
        - "A skin stretched over a shell and hit with sticks."
        - "Squeezed between the hands, with bellows and buttons."
        - "Six strings, frets and a hollow body."
    - names: ["tool", "implement"]
      description: "Used by hand for a job"
      texts:
        - "It drives nails in and its claw pulls them out."
        - "A toothed blade for cutting planks."
        - "Its bubble tells you whether the shelf is straight."
        - "Adjustable jaws grip and turn a nut."
        - "You push it into soil with your foot to dig."
        - "Tapped with a mallet to pare away wood."
    - names: ["furniture", "furnishing"]
      description: "Large household items"
      texts:
        - "Three people can sit on it to watch television."
        - "Tall, with doors and a rail for hangers."
        - "Four legs and a flat top for meals."
        - "It holds a mattress and has a headboard."
        - "A stack of drawers for socks and shirts."
        - "A backless seat you perch on at a bar."
    - names: ["fruit", "edible fruit"]
      description: "Sweet produce"
      texts:
        - "Long, yellow and peeled from one end."
        - "Small and red with seeds on the outside."
        - "It grows in bunches and is pressed for wine."
        - "Fuzzy skin, sweet flesh and a wrinkled stone."
        - "Huge and green outside, pink and juicy within."
        - "Spiky and tropical, with a crown of leaves."
    - names: ["bird", "fowl"]
      description: "Feathered creatures"
      texts:
        - "It hoots at night and can turn its head far round."
        - "Flightless, black and white, it huddles on the ice."
        - "Pink, and often stands on one leg."
        - "It can mimic speech and crack nuts with its beak."
        - "The male fans out a tail of shimmering eyes."
        - "Tiny, it hovers at flowers on blurring wings."
  none:
    - "It falls from clouds as white flakes."
    - "A feeling you get before an exam."
    - "Worn on the hands in cold weather."
    - "The eighth planet from the sun."
- name: "home_rooms"
  questions: ["Which room is this about?", "Where in the house does it belong?", "Label the moving box."]
  labels:
    - names: ["kitchen", "cooking area"]
      description: "Where meals are made"
      texts:
        - "Saucepans, colander and the good knives"
        - "The oven door won't shut and the hob is greasy."
        - "Toaster, mugs and everything from the spice rack"
        - "We want an island with a second sink."
        - "Defrost the freezer and wipe the worktops."
        - "Baking trays, whisk, and tea towels"
    - names: ["bathroom", "washroom"]
      description: "Where one washes"
      texts:
        - "Toothbrushes, razors and the shower curtain"
        - "Regrout around the tub and bleach the loo."
        - "Towels, scales and half-used shampoo bottles"
        - "The mirror over the basin steams up."
        - "Rubber ducks and a non-slip mat"
        - "We're out of toilet roll and soap."
    - names: ["bedroom", "sleeping room"]
      description: "Where one sleeps"
      texts:
        - "Duvet, pillows and the alarm clock"
        - "Flip the mattress and change the sheets."
        - "Pyjamas and the contents of both nightstands"
        - "Blackout blinds so we can lie in."
        - "The wardrobe won't fit beside the headboard."
        - "Electric blanket, eye mask and slippers"
    - names: ["garage", "workshop"]
      description: "Where cars and tools are kept"
      texts:
        - "Jump leads, motor oil and the jack"
        - "The roller door sticks halfway up."
        - "Socket set, vice and old paint tins"
        - "There's no space left to park inside."
        - "Roof rack and the winter tyres"
        - "Sweep up the sawdust around the workbench."
    - names: ["home office", "study"]
      description: "Where desk work is done"
      texts:
        - "Monitor, keyboard and a tangle of cables"
        - "Tax files, the shredder and printer paper"
        - "I need a better backdrop for client calls."
        - "Swivel chair and the standing desk legs"
        - "The filing cabinet is blocking the router."
        - "Stapler, in-tray and the reference books"
  none:
    - "The front gate needs a new hinge."
    - "The removal van comes at eight."
    - "Deckchairs and the paddling pool for the lawn"
    - "Our street has permit parking only."
- name: "historical_eras"
  questions: ["Which period does this describe?", "Date the scene to an era.", "When in history is it set?"]
  labels:
    - names: ["prehistory", "stone age"]
      description: "Before writing"
      texts:
        - "They knapped flint by the cave mouth and followed the mammoth."
        - "Ochre handprints were blown onto the rock wall."
        - "The band moved with the reindeer as the ice retreated."
        - "Bone needles let them stitch hides together."
        - "No one had yet planted a seed or smelted metal."
        - "Neanderthals camped in the same valley."
    - names: ["antiquity", "ancient world"]
      description: "Greece, Rome and Egypt"
      texts:
        - "The legion marched out as the senate debated in togas."
        - "Scribes tallied grain for the pharaoh on papyrus."
        - "Citizens gathered in the agora to hear the oracle's answer."
        - "Gladiators waited beneath the arena for the emperor."
        - "Triremes rammed the Persian fleet in the straits."
        - "A new aqueduct fed the baths and the forum."
    - names: ["middle ages", "medieval period"]
      description: "Castles and feudal life"
      texts:
        - "Serfs owed the lord three days' labour a week."
        - "Monks copied psalters while the knights left on crusade."
        - "The siege ended when a trebuchet breached the keep."
        - "Plague carts rolled past the guildhall."
        - "A squire polished mail before the joust."
        - "Longships raided the abbey at dawn."
    - names: ["industrial revolution", "age of steam"]
      description: "Mills and railways"
      texts:
        - "Children tended the looms for twelve hours under gaslight."
        - "The first locomotive reached the town in a cloud of soot."
        - "Weavers smashed the frames that took their living."
        - "Canals carried coal to the new ironworks."
        - "Mill chimneys rose over rows of back-to-back houses."
        - "The factory whistle replaced the church bell for thousands off the land."
    - names: ["cold war", "postwar standoff"]
      description: "The US and Soviet rivalry"
      texts:
        - "Pupils practised hiding under desks from the bomb."
        - "Spies were exchanged at a checkpoint in divided Berlin."
        - "Sputnik beeped overhead and Washington panicked."
        - "For thirteen days the world watched the missiles in Cuba."
        - "A dancer defected from behind the Iron Curtain."
        - "The Kremlin and the White House installed a hotline."
  none:
    - "She ordered a taxi from her smartphone."
    - "Colonists on Mars will grow algae."
    - "History is my favourite school subject."
    - "The influencer livestreamed her lunch to millions."
- name: "senses"
  questions: ["Which sense does the description appeal to?", "What kind of imagery is this?", "How is the thing perceived?"]
  labels:
    - names: ["sight", "visual"]
      description: "What is seen"
      texts:
        - "Crimson streaks faded to violet above the hills."
        - "The sequins glittered under the spotlight."
        - "A tiny white sail stood on the horizon."
        - "Long shadows striped the pale wall."
        - "Neon signs blurred in the wet pavement."
        - "Her scarf was the brightest green in the room."
    - names: ["hearing", "sound", "auditory"]
      description: "What is heard"
      texts:
        - "A floorboard creaked and somewhere a dog barked."
        - "The bells clanged across the valley."
        - "Her whisper barely rose above the fridge's hum."
        - "Gravel crunched, then a door slammed."
        - "Thunder grumbled a long way off."
        - "The kettle's whistle climbed to a shriek."
    - names: ["smell", "scent", "olfactory"]
      description: "What the nose detects"
      texts:
        - "A whiff of diesel and seaweed hung over the quay."
        - "The hall reeked of wet dog."
        - "Jasmine perfumed the whole lane after dark."
        - "He breathed in old paper and pipe smoke."
        - "The stench from the drains made her hold her nose."
        - "An aroma of fresh coffee drifted upstairs."
    - names: ["taste", "flavour"]
      description: "What the tongue detects"
      texts:
        - "The lemon was so sour my mouth puckered."
        - "Salty at first, then a slow caramel sweetness."
        - "The medicine left a bitter film on his tongue."
        - "Each spoonful was rich, buttery and faintly nutty."
        - "A sip of it was all sugar and cloves."
        - "The broth was bland until the tang of lime."
    - names: ["touch", "texture", "tactile"]
      description: "What the skin feels"
      texts:
        - "The bark was rough and damp under her palm."
        - "Cool silk slid over his shoulders."
        - "The wool prickled at the back of my neck."
        - "Warm mud oozed between our toes."
        - "The handle was sticky and slightly greasy."
        - "Its fur was softer than anything she had stroked."
  none:
    - "The committee meets every second month."
    - "Seven is a prime number, unlike eight."
    - "He wondered whether he'd been fair."
    - "The contract expires at the end of June."
- name: "city_reports"
  questions: ["Which council team should handle this?", "Categorise the resident's report.", "What kind of street problem is it?"]
  labels:
    - names: ["road maintenance", "highways"]
      description: "Damaged roads and pavements"
      texts:
        - "There's a crater outside the school that's bursting tyres."
        - "Paving slabs are rocking on the high street."
        - "The tarmac has sunk around the manhole."
        - "White lines at the junction have worn away."
        - "The kerb has crumbled by the crossing."
        - "A long crack is opening across the carriageway."
    - names: ["waste", "rubbish and litter"]
      description: "Refuse and dumping"
      texts:
        - "Our bins haven't been emptied for three weeks."
        - "Someone left a mattress and a fridge in the alley."
        - "Bags are piled up round the bottle bank."
        - "Takeaway boxes all over the square every Sunday."
        - "The recycling lorry skipped our end again."
        - "A heap of builder's rubble appeared in the lay-by."
    - names: ["street lighting", "lamps"]
      description: "Public lights"
      texts:
        - "It's pitch black on the footpath since the bulb went."
        - "The column outside number 40 flickers all night."
        - "Three in a row are out along the canal."
        - "The new LED shines straight into our bedroom."
        - "They come on at noon and go off at dusk."
        - "The underpass has had no illumination for a month."
    - names: ["noise", "disturbance"]
      description: "Unwanted sound"
      texts:
        - "The bar plays music until three on weeknights."
        - "Next door's dog barks from dawn to dusk."
        - "Builders start drilling at five in the morning."
        - "An alarm has been wailing since Friday."
        - "The extractor fan behind us drones so we can't sleep."
        - "Drum practice upstairs is shaking our walls."
    - names: ["parks", "green spaces"]
      description: "Trees, grass and playgrounds"
      texts:
        - "The swing's chain has snapped at the rec."
        - "Grass on the common is knee high."
        - "A big limb is hanging off the chestnut by the pond."
        - "The rose beds are choked with weeds."
        - "The slide has a sharp edge near the bottom."
        - "Could the duck pond be cleared of algae?"
    - names: ["parking", "parked vehicles"]
      description: "Where cars are left"
      texts:
        - "A van sits on the double yellows every day."
        - "Commuters take all the residents' bays."
        - "Cars block the dropped kerb at school time."
        - "Someone without a badge uses the disabled space."
        - "The pay machine swallowed my coins."
        - "A camper hasn't moved from our road since June."
  none:
    - "How do I register to vote?"
    - "I'd like a copy of my birth certificate."
    - "What time does the library close?"
    - "Thanks for the lovely fireworks display."
- name: "manufacturing_defects"
  questions: ["What kind of defect was found?", "Code the inspection note.", "Why was the part rejected?"]
  labels:
    - names: ["dimensional", "wrong size"]
      description: "Outside measured tolerance"
      texts:
        - "Bore measures 12.3 against a spec of 12.0."
        - "The shaft is two millimetres too short."
        - "Holes are spaced too far apart to fit the bracket."
        - "Wall thickness came in under the minimum."
        - "The no-go gauge slides straight in."
        - "Finish is fine but the panel is oversize."
    - names: ["cosmetic", "surface blemish"]
      description: "Looks bad but works"
      texts:
        - "Light scratches across the front bezel."
        - "The paint has orange peel and a run near the edge."
        - "Colour is a shade off from the sample."
        - "Small scuff on the lid, function unaffected."
        - "Dull patches show in the chrome."
        - "There's a faint swirl mark in the lacquer."
    - names: ["contamination", "foreign matter"]
      description: "Something that should not be there"
      texts:
        - "Metal shavings were found in the powder."
        - "A hair is sealed inside the blister pack."
        - "Black specks are floating in batch 22."
        - "Traces of machine oil got into the syrup."
        - "An insect turned up in the flour sieve."
        - "Fibres are trapped under the lens."
    - names: ["assembly error", "built wrongly"]
      description: "Parts put together incorrectly"
      texts:
        - "The diode was fitted back to front."
        - "Two of the four screws were left out."
        - "Left and right hinges have been swapped."
        - "The gasket was never installed on unit 9."
        - "Red and black leads go to the wrong terminals."
        - "The gear went on before the spacer rather than after."
    - names: ["labelling", "marking error"]
      description: "Wrong printed information"
      texts:
        - "Cartons show last year's expiry date."
        - "The barcode scans as a different product."
        - "Size M shirts are tagged as XL."
        - "The allergen line is absent from the sleeve."
        - "Lot number is unreadable on the sticker."
        - "The rating plate says 110 V on a 230 V model."
  none:
    - "All fifty samples met the specification."
    - "Second shift starts at two o'clock."
    - "The calipers are due for calibration."
    - "The housing cracked in the drop test."
- name: "hobbies"
  questions: ["Which hobby is this person talking about?", "Pick the club they'd join.", "What pastime is it?"]
  labels:
    - names: ["photography", "taking pictures"]
      description: "Cameras and images"
      texts:
        - "Shot it wide open at f/1.8 and missed focus."
        - "Up at five for golden hour with the tripod."
        - "I've gone back to developing my own film."
        - "A polariser really cut the glare off the lake."
        - "Thirty-second exposure to smooth the waterfall."
        - "Saving up for a longer lens for the puffins."
    - names: ["knitting", "yarn craft"]
      description: "Making fabric with needles"
      texts:
        - "Dropped a stitch six rows back and only just noticed."
        - "Turning the heel on my first sock."
        - "My stash of merino has taken over the closet."
        - "Frogged the whole sleeve because my gauge was off."
        - "Cables are easier than they look, it's all purl and cross."
        - "Cast off the shawl and it's blocking now."
    - names: ["fishing", "angling"]
      description: "Catching fish"
      texts:
        - "Sat by the weir all day without a bite."
        - "Landed a twelve-pound carp on sweetcorn."
        - "The line snapped just as I reached for the net."
        - "Tying my own flies for the trout season."
        - "New reel casts like a dream."
        - "Pike are taking lures near the reeds."
    - names: ["chess", "chess playing"]
      description: "The board game of kings"
      texts:
        - "Hung my queen on move twelve again."
        - "I'm learning the Sicilian as black."
        - "Missed a mate in two with seconds on the clock."
        - "Rook endings are where I lose rating."
        - "He forked my king and bishop."
        - "Should I castle early or push the centre pawns?"
    - names: ["climbing", "bouldering"]
      description: "Scaling rock and walls"
      texts:
        - "Finally sent the overhang after ten sessions."
        - "My forearms were too pumped to clip the rope."
        - "Need a belay partner for the crag on Sunday."
        - "Tiny crimps and not enough chalk."
        - "Took a big fall on lead but the cam held."
        - "A heel hook gets you past the crux."
    - names: ["astronomy", "stargazing"]
      description: "Watching the night sky"
      texts:
        - "Saw Saturn's rings from the back garden."
        - "Drove two hours to escape light pollution for the meteors."
        - "Andromeda was a faint smudge in the eyepiece."
        - "Clouds arrived the minute I set up the telescope."
        - "Four of Jupiter's moons were lined up tonight."
        - "Ticked off three more Messier objects before dawn."
  none:
    - "My first pot collapsed on the wheel."
    - "The hive gave us twelve jars this year."
    - "I spent the weekend doing my tax return."
    - "We're learning the tango on Thursdays."
- name: "notification_types"
  questions: ["What kind of notification is this?", "Sort the text message.", "Which channel should the alert use?"]
  labels:
    - names: ["verification code", "one-time password"]
      description: "A code to prove identity"
      texts:
        - "482913 is your login number. Don't share it."
        - "Enter 7741 to confirm this phone."
        - "Your PIN for this session is 305 118, valid ten minutes."
        - "Use 90210 to finish signing in."
        - "Type K7Q2 on the screen to continue."
        - "To approve the new device, key in 660145."
    - names: ["delivery update", "shipping status"]
      description: "Where a parcel is"
      texts:
        - "Your package is three stops away."
        - "We left it in the porch at 2:14pm."
        - "The driver missed you and will try again tomorrow."
        - "Your order has left our warehouse."
        - "Held at customs, expect a two-day delay."
        - "Ready to collect from locker 18."
    - names: ["appointment reminder", "upcoming booking"]
      description: "A scheduled visit"
      texts:
        - "See you tomorrow at 10:30 for your check-up."
        - "Your haircut is on Friday at four. Reply C to cancel."
        - "Don't forget: vet, Tuesday, 9am, bring the card."
        - "Your table for two is tonight at eight."
        - "Eye test in one hour at the high street branch."
        - "We're expecting you Monday at noon for your fitting."
    - names: ["account balance", "bank alert"]
      description: "Money moving or running low"
      texts:
        - "You've dropped below 50 in your current account."
        - "1,840.00 was paid in by your employer."
        - "A card payment of 62.10 was just made."
        - "You're now using your arranged overdraft."
        - "Cash withdrawal of 100 at 18:02."
        - "Available funds as of this morning: 312.77"
    - names: ["social activity", "likes and follows"]
      description: "What other users did"
      texts:
        - "Maya and 12 others reacted to your photo."
        - "You have a new follower this week."
        - "Someone mentioned you in a comment."
        - "Leo tagged you in an album."
        - "Your post was shared 30 times."
        - "Three people want to connect with you."
  none:
    - "Battery low, plug in your charger."
    - "Rain starting in about ten minutes."
    - "A system update will install tonight."
    - "You've reached 10,000 steps today, well done."
- name: "change_direction"
  questions: ["Which way did the figure move?", "Describe the trend.", "What happened to the quantity?"]
  labels:
    - names: ["increase", "rise", "went up"]
      description: "It became larger"
      texts:
        - "Enrolment doubled in the space of five years."
        - "Rents have crept from 900 to 1,050."
        - "Far from shrinking, the herd gained forty head."
        - "Visitor numbers shot through the roof in July."
        - "The river is a metre higher than yesterday."
        - "We sold 80 last week and 130 this week."
    - names: ["decrease", "fall", "went down"]
      description: "It became smaller"
      texts:
        - "Burglaries have halved since the spring."
        - "The price slid from 60 to 44."
        - "Hopes of growth faded as output shrank again."
        - "Only a trickle of the old crowds still come."
        - "Her cholesterol is well below last year's reading."
        - "The waiting list has been whittled away."
    - names: ["stable", "unchanged", "flat"]
      description: "It stayed the same"
      texts:
        - "Membership is exactly where it was a year ago."
        - "The rate was held at four per cent."
        - "Despite fears of a slump, sales didn't budge."
        - "His weight has neither risen nor dropped."
        - "It read 21 on Monday and 21 on Friday."
        - "Turnout matched the previous election to the decimal."
    - names: ["volatile", "fluctuating", "up and down"]
      description: "It swung both ways"
      texts:
        - "The coin soared, crashed and soared again in a day."
        - "Orders are feast one week and famine the next."
        - "Her temperature keeps spiking and dipping."
        - "The chart looks like a saw blade."
        - "Polls have seesawed all through the campaign."
        - "Pressure jumps between 2 and 9 with no pattern."
  none:
    - "The survey was carried out by phone."
    - "Figures will be published on Friday."
    - "The tank is made of steel."
    - "We measure it in litres per hour."
