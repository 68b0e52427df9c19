# Model-written and model-labelled.
- name: "reference_entries"
  questions: ["What is the subject of this entry?", "Which infobox does the page need?", "Choose the type of the thing described."]
  labels:
    - names: ["film", "movie"]
      description: "A motion picture"
      texts:
        - "The Long Thaw is a 1987 drama starring two unknowns, shot on location in Norway."
        - "Paper Tigers, adapted from a novel, grossed twelve million at the box office."
        - "Dust Road is a silent western of which only two reels survive."
        - "Mirage Hotel premiered at Venice and runs 104 minutes."
        - "Kavya is a Tamil-language comedy, the director's second feature."
        - "Night Ferry is an animated short screened in cinemas in 2011."
    - names: ["album", "record"]
      description: "A music release"
      texts:
        - "Low Tide is the band's fourth LP, with eleven tracks."
        - "Recorded live in Osaka, Blue Hours peaked at number 14."
        - "Static Bloom is a debut EP issued on vinyl in 2003."
        - "Embers compiles B-sides and two unreleased demos."
        - "Northern Line yielded three singles and went gold."
        - "Second Skin was produced in Memphis and reissued with bonus songs."
    - names: ["school", "educational institution"]
      description: "A place of learning"
      texts:
        - "Ashgrove High serves 900 pupils in grades nine to twelve."
        - "St Brannock's is a boarding college for girls, founded in 1874."
        - "The Varna Polytechnic awards degrees through five faculties."
        - "Lakeside Academy became coeducational in 1971."
        - "Teller Institute is a private campus with 3,000 undergraduates."
        - "Moorfield Primary teaches children aged four to eleven."
    - names: ["village", "settlement"]
      description: "A small inhabited place"
      texts:
        - "Olszany lies 9 km north of the county seat and has 310 inhabitants."
        - "Little Harbury is a hamlet and civil parish in the Midlands."
        - "At the 2006 census, Deh Sara had 84 people in 19 families."
        - "Kottur is a farming community governed by a panchayat."
        - "Saint-Orens is a rural commune of some sixty houses."
        - "Vesterby, once known for its church, is home to 200 residents."
    - names: ["politician", "office holder"]
      description: "Someone in public office"
      texts:
        - "Edda Lorvik served three terms in the Storting for the Centre Party."
        - "Hal Brennock was the 31st governor of the state."
        - "A former teacher, Ines Maraval became minister of health in 2004."
        - "Piet Oudekerk was mayor from 1962 until losing his seat."
        - "Ama Tetford represents the ninth district in the senate."
        - "Jon Harvale led the opposition and later chaired the assembly."
    - names: ["artist", "creative person"]
      description: "A painter, writer or performer"
      texts:
        - "Lio Ferrant was a painter known for harbour scenes."
        - "Mira Solden is a singer-songwriter with five albums."
        - "Ansa Kivel works in bronze and has exhibited in Basel."
        - "Teo Brandvik wrote nine novels and a book of verse."
        - "Rue Calloway is an illustrator of children's comics."
        - "Oskar Denholt composed two operas before turning to ballet."
    - names: ["vessel or aircraft", "means of transport"]
      description: "A ship, plane or other vehicle"
      texts:
        - "USS Marlin Bay was a minesweeper commissioned in 1943."
        - "The Avero 12 is a two-seat biplane with a radial engine."
        - "The Class 41 was a diesel locomotive of which sixty were built."
        - "The Corsa GT is a rear-drive coupe produced until 1979."
        - "SS Ardent carried mail between Leith and Bergen until she sank."
        - "The K-7 is a light helicopter that first flew in 1958."
  none:
    - "The Tessel is a river that rises in the Ardennes."
    - "Brixa is a genus of moths found in Borneo."
    - "Norvane is a maker of industrial pumps."
    - "The Battle of Elm Ford was fought in 1644."
- name: "question_targets"
  questions: ["What is the question asking for?", "What sort of thing would answer it?", "Pick the answer category."]
  labels:
    - names: ["definition", "meaning"]
      description: "What a term means"
      texts:
        - "What is an isthmus, in simple terms?"
        - "What does the word laconic mean?"
        - "What exactly are stem cells, anyway?"
        - "Can you define a hedge fund?"
        - "What is meant by a leap second?"
        - "What do sailors mean by leeward?"
    - names: ["thing", "object or creature"]
      description: "A specific item, animal or substance"
      texts:
        - "What metal is liquid at room temperature?"
        - "Which bird lays the largest egg?"
        - "What grain is used to make sake?"
        - "What gas fills most party balloons?"
        - "Which tool does a cooper use to shape staves?"
        - "What tree do acorns fall from?"
    - names: ["organisation", "group"]
      description: "A company, team or body"
      texts:
        - "Which firm built the first jumbo jet?"
        - "What agency tracks hurricanes in the Atlantic?"
        - "Which club has won the most European Cups?"
        - "What band recorded Abbey Road in 1969?"
        - "Which body awards the peace prize?"
        - "What party did Churchill lead during the war?"
    - names: ["duration", "length of time"]
      description: "How long something lasts"
      texts:
        - "How long does an elephant stay pregnant?"
        - "For how many years did Victoria reign?"
        - "How long should an egg boil?"
        - "What is the lifespan of a housefly?"
        - "How much time does sunlight take to reach us?"
        - "How long is the flight to Perth?"
    - names: ["price", "sum of money"]
      description: "What something costs or is worth"
      texts:
        - "How much is a first-class stamp now?"
        - "What did the United States pay for Alaska?"
        - "What does a new piano go for?"
        - "How much does a bus driver earn?"
        - "What is the fine for speeding here?"
        - "What was the budget of the Channel Tunnel?"
    - names: ["yes or no", "confirmation"]
      description: "Whether something is so"
      texts:
        - "Can penguins breathe under the water?"
        - "Is Canberra the capital of Australia?"
        - "Did the Romans have glass windows?"
        - "Do all spiders spin a web?"
        - "Was Mozart older than Beethoven was?"
        - "Will a magnet stick to aluminium?"
  none:
    - "Who painted the ceiling of the Sistine Chapel?"
    - "Where is the source of the Nile?"
    - "Why do cats purr when stroked?"
    - "When did the Berlin Wall come down?"
- name: "writing_errors"
  questions: ["What kind of mistake is in the sentence?", "Which error would a proofreader mark?", "Classify the slip."]
  labels:
    - names: ["spelling", "misspelling"]
      description: "A word is spelled wrongly"
      texts:
        - "I will definately be there on time."
        - "We recieved your parcel this morning."
        - "Keep the two piles seperate, please."
        - "The goverment announced a new plan."
        - "It was a beautifull day for a walk."
        - "Is that really neccessary at this stage?"
    - names: ["agreement", "subject-verb mismatch"]
      description: "The verb does not match its subject"
      texts:
        - "The dogs barks at every visitor."
        - "She have two brothers and a sister."
        - "They was waiting outside the shop."
        - "My keys is on the kitchen table."
        - "He don't like coffee very much."
        - "The children goes to school by bus."
    - names: ["tense", "wrong verb time"]
      description: "The verb is in the wrong time"
      texts:
        - "Yesterday I go to the market."
        - "Last year we will visit Rome."
        - "Tomorrow she bought a new coat."
        - "When I was small I live in Cairo."
        - "Two days ago he is very tired."
        - "Next week they arrived by train."
    - names: ["repeated word", "doubling"]
      description: "A word appears twice by accident"
      texts:
        - "Put it on the the top shelf."
        - "We went to to the beach on Sunday."
        - "She is is my oldest friend."
        - "Thanks for for all your help."
        - "I think we we should leave now."
        - "He bought a a loaf of bread."
    - names: ["word order", "scrambled syntax"]
      description: "Words are in the wrong sequence"
      texts:
        - "I like very much this song."
        - "She has a car red and small."
        - "Always he is late for dinner."
        - "Where you are going this evening?"
        - "We to the cinema went last night."
        - "He speaks well English and French."
  none:
    - "The train left on time this morning."
    - "She has lived here for six years."
    - "Please close the door behind you."
    - "We enjoyed the concert very much."
- name: "maths_topics"
  questions: ["Which branch of maths does the problem use?", "Tag the exercise.", "What chapter is this question from?"]
  labels:
    - names: ["geometry", "shapes"]
      description: "Figures, angles and space"
      texts:
        - "Find the third angle of a triangle with 40 and 65 degrees."
        - "What is the volume of a cone of height 9 and radius 2?"
        - "Show that the diagonals of a rhombus are perpendicular."
        - "A 5 m ladder stands 3 m from a wall. How high does it reach?"
        - "Work out the perimeter of the hexagon."
        - "How long is a chord 4 cm from the centre?"
    - names: ["probability", "chance"]
      description: "Likelihood of events"
      texts:
        - "Two dice are rolled. How likely is a total of nine?"
        - "What are the odds of drawing two aces in a row?"
        - "A fair coin is tossed five times; find P(three heads)."
        - "A bag has 3 red and 7 blue marbles, and you pick one blind."
        - "Given a positive test, how likely is the disease?"
        - "How often will two of 23 people share a birthday?"
    - names: ["calculus", "derivatives and integrals"]
      description: "Rates of change and accumulation"
      texts:
        - "Differentiate x squared times sin x."
        - "Find the area under the curve from 0 to 3."
        - "Evaluate the limit as h tends to zero."
        - "Integrate by parts and add the constant."
        - "Use the chain rule to get dy/dx."
        - "At what rate is the level falling at the instant t = 2?"
    - names: ["statistics", "data analysis"]
      description: "Summarising and testing data"
      texts:
        - "Find the median and range of these marks."
        - "Compute the standard deviation of the sample."
        - "Draw a box plot of the heights."
        - "Is the difference in means significant at 5%?"
        - "Fit a regression line to the scatter."
        - "Which value is the mode of the table?"
    - names: ["number theory", "primes and divisibility"]
      description: "Properties of whole numbers"
      texts:
        - "Write 360 as a product of primes."
        - "Find the greatest common divisor of 84 and 126."
        - "What is the remainder when 7 to the 100 is divided by 5?"
        - "Show that n cubed minus n is a multiple of six."
        - "How many factors does 144 have?"
        - "Solve the congruence 3x = 1 mod 11."
  none:
    - "Bring a calculator to Thursday's lesson."
    - "Multiply these two matrices by hand."
    - "Who invented the equals sign, and when?"
    - "Name the capital city of Peru."
- name: "story_conflicts"
  questions: ["What drives this plot?", "Which theme does the synopsis centre on?", "Classify the storyline."]
  labels:
    - names: ["revenge", "vengeance"]
      description: "Paying back a wrong"
      texts:
        - "Freed after twenty years, he hunts the men who framed him."
        - "She takes a job with the family that ruined hers."
        - "A widow crosses names off a list, one by one."
        - "He swears the general will pay for the burned village."
        - "The bullied boy returns rich and bent on getting even."
        - "An heiress plots her swindler's downfall."
    - names: ["survival", "staying alive"]
      description: "Enduring deadly conditions"
      texts:
        - "After the crash, six passengers face winter with one lighter."
        - "Adrift on a raft, she rations rainwater."
        - "A climber crawls down the glacier on a broken leg."
        - "Trapped miners share the last of the air."
        - "A boy alone in the bush learns to snare food."
        - "The crew must last until the ice releases the ship."
    - names: ["coming of age", "growing up"]
      description: "Passing from youth to adulthood"
      texts:
        - "One last summer before college changes four friends."
        - "At thirteen she learns her parents are only people."
        - "A farm boy leaves home and finds out who he is."
        - "First job, first heartbreak, first shave."
        - "A shy teenager finds her voice in her final school year."
        - "He puts away his comics the year he turns sixteen."
    - names: ["redemption", "atonement"]
      description: "Making up for past wrongs"
      texts:
        - "An old thief spends his last years repaying his victims."
        - "A disgraced doctor seeks a second chance in a remote clinic."
        - "Sober at last, he tries to be the father he wasn't."
        - "A former informer risks all to make amends."
        - "The miser sets out to undo the harm he did."
        - "She nurses the man she once betrayed."
    - names: ["quest", "search for a prize"]
      description: "A journey to find something"
      texts:
        - "Five strangers follow a torn map to a sunken city."
        - "A knight rides east to fetch the healing cup."
        - "They must gather seven shards from seven lands."
        - "An explorer pushes upriver after a fabled orchid."
        - "Two sisters cross the continent to find the lost manuscript."
        - "The crew sails beyond the charts for the golden bell."
  none:
    - "A documentary on how cheese is made."
    - "Two flatmates bicker about the washing-up."
    - "Tickets are half price on Tuesdays."
    - "A mix-up over identical suitcases causes a farce."
- name: "animal_groups"
  questions: ["Which group does the creature belong to?", "Classify the animal in the field note.", "What kind of wildlife was seen?"]
  labels:
    - names: ["mammal", "furry animal"]
      description: "Warm-blooded and milk-fed"
      texts:
        - "A vixen suckling four cubs behind the shed."
        - "Dolphins surfaced twice beside the boat."
        - "Bats left the barn at dusk."
        - "Fresh badger prints by the stream."
        - "A hare bolted across the stubble."
        - "Two stags locking antlers on the hill."
    - names: ["reptile", "scaly land animal"]
      description: "Snakes, lizards, turtles and kin"
      texts:
        - "An adder basking on the path."
        - "A gecko on the ceiling, hunting moths."
        - "The tortoise came out to graze at noon."
        - "Three crocodiles lying on the sandbank."
        - "A green turtle hauled up to lay."
        - "An iguana shedding in the mangroves."
    - names: ["insect", "bug"]
      description: "Six-legged creatures"
      texts:
        - "Dragonflies patrolling the ditch all afternoon."
        - "A column of ants carrying leaf pieces."
        - "First bumblebee of the year on the crocuses."
        - "Ladybirds clustered in the window frame."
        - "Cicadas deafening in the pines today."
        - "A stag beetle blundered into the lamp."
    - names: ["fish", "finned animal"]
      description: "Gilled swimmers"
      texts:
        - "Salmon leaping the weir after rain."
        - "A shoal of minnows under the bridge."
        - "A reef shark cruised past the divers."
        - "An eel slid between the stones."
        - "Mackerel boiling at the surface off the pier."
        - "A seahorse clinging to the eelgrass."
    - names: ["amphibian", "frogs and newts"]
      description: "Moist-skinned, breeding in water"
      texts:
        - "Tadpoles have hatched in the pond."
        - "Toads crossing the lane in their hundreds."
        - "A salamander under the wet log."
        - "Crested newts displaying in the shallows."
        - "Clumps of spawn and loud croaking."
        - "An axolotl with feathery gills in the canal."
  none:
    - "Bluebells are out all through the wood."
    - "A buzzard circling over the ridge."
    - "Heavy fog, so nothing recorded today."
    - "A ring of mushrooms on the lawn."
- name: "cooking_methods"
  questions: ["Which cooking technique is used?", "How is the food being prepared?", "Name the method."]
  labels:
    - names: ["frying", "pan or deep frying"]
      description: "Cooking in hot fat"
      texts:
        - "Lower the battered cod into oil at 180."
        - "Sizzle the onions in butter until golden."
        - "Crack an egg into the hot greased skillet."
        - "Toss in a smoking wok with a splash of oil."
        - "Drain the doughnuts as they come out of the fat."
        - "Crisp the bacon in a pan, turning once."
    - names: ["boiling", "simmering"]
      description: "Cooking in hot water"
      texts:
        - "Drop the pasta into bubbling salted water."
        - "Cover the potatoes with water and cook twenty minutes."
        - "Give the eggs six minutes in the rolling pot."
        - "The gnocchi are done when they float."
        - "Let the beans bubble gently, topping up the water."
        - "Plunge the lobster into the stockpot."
    - names: ["baking", "oven cooking"]
      description: "Dry heat in an oven"
      texts:
        - "Middle shelf, 180 degrees, until a skewer comes out clean."
        - "Slide the tray of cookies in for twelve minutes."
        - "Preheat to gas mark 6 and put the pie in."
        - "Don't open the door while the souffle rises."
        - "Give the pastry case fifteen minutes with beans in."
        - "The scones need a hot oven and a lined sheet."
    - names: ["grilling", "barbecuing"]
      description: "Cooking over direct flame"
      texts:
        - "Lay the skewers over glowing coals."
        - "Char the corn on the grate, turning often."
        - "Flip the burgers once the bars have marked them."
        - "Wait until the charcoal is white, then add the chops."
        - "Hold the peppers over the open fire."
        - "Move the sausages away from the flare-ups."
    - names: ["pickling", "preserving in brine"]
      description: "Keeping food in vinegar or salt"
      texts:
        - "Pour spiced vinegar over the onions and seal."
        - "Pack gherkins in jars with dill and salt water."
        - "Leave the beets in their sour liquor for a month."
        - "Keep the cabbage weighted under the brine."
        - "Steep radish slices in rice vinegar overnight."
        - "Salted lemons will keep a year in the jar."
  none:
    - "Set the table for six people."
    - "Freeze the sorbet for four hours."
    - "Peel and dice two large carrots."
    - "Buy the ripest tomatoes you can find."
