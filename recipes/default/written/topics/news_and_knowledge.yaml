# Model-written and model-labelled.
- name: "news_sections"
  questions: ["What is this article about?", "Pick the section.", "Which desk should get the story?"]
  labels:
    - names: ["business", "economy", "markets and finance"]
      description: "Companies, trade, earnings and the economy"
      texts:
        - "Shares of the retailer slid 8% after it cut its holiday forecast"
        - "Crude climbs for a third day as refiners draw down stockpiles"
        - "The two grocers called off their $4 billion merger on Tuesday, saying lenders had balked at the terms"
        - "Central bank holds rates, warns that wage growth is still too hot"
        - "Trainer maker's profit doubles despite losing its football sponsorship"
        - "Budget airline files for bankruptcy protection and will shed 2,000 jobs"
    - names: ["sports", "athletics and games"]
      description: "Matches, athletes and competitions"
      texts:
        - "A header in stoppage time rescued a point for the ten-man visitors"
        - "Top seed out in straight sets after rain delay"
        - "The rookie struck out eleven and allowed two hits as the hosts evened the series on Friday night"
        - "No deal yet for veteran quarterback as training camp opens"
        - "Teenager shaves half a second off the 400m freestyle record"
        - "Three late birdies give the defending champion a one-shot lead"
    - names: ["world", "international affairs", "foreign news"]
      description: "Diplomacy, conflict and events between nations"
      texts:
        - "Ceasefire talks resume in Geneva as shelling continues along the border"
        - "Thousands flee the northern provinces after rebels seize a second town"
        - "Ambassador expelled in deepening row over disputed islands"
        - "The junta has again postponed elections, drawing condemnation from neighbouring states and the African Union"
        - "UN convoy reaches besieged city for the first time since March"
        - "Two nations swap 140 prisoners in a deal brokered by Qatar"
    - names: ["science and technology", "tech and research"]
      description: "Discoveries, computing and gadgets"
      texts:
        - "Probe sends back the closest images yet of Jupiter's icy moon"
        - "Browser update closes a hole that let sites read saved passwords"
        - "A new battery chemistry kept nine tenths of its capacity after 5,000 cycles in the lab"
        - "Fossil jaw pushes back the origin of mammals by ten million years"
        - "Chipmaker shows off a processor that needs no fan"
        - "Chess was easy; now researchers are teaching robots to fold laundry"
    - names: ["entertainment", "arts and culture", "showbiz"]
      description: "Film, music, television and celebrities"
      texts:
        - "The band will reunite for twelve dates next summer"
        - "Low-budget thriller sweeps the awards with six statuettes"
        - "Sitcom cancelled after nine seasons, and the cast found out online"
        - "Pop star drops surprise album at midnight"
        - "Broadway revival extends its run after rave notices"
        - "Director confirms the war epic will not get a sequel"
  none:
    - "Expect patchy fog early, clearing by noon with highs near 14"
    - "Five ways to use up leftover roast chicken"
    - "Aries: an old friend brings welcome news this week"
    - "Today's crossword solution appears on page 31"
- name: "forum_boards"
  questions: ["Which board does this question belong on?", "What is the topic of the post?", "File this forum thread."]
  labels:
    - names: ["family and relationships", "love and family"]
      description: "Partners, relatives and friendships"
      texts:
        - "He hasn't texted since our second date, should I just let it go?"
        - "my sister didnt invite me to her wedding and mum is taking her side"
        - "How do I tell my in-laws they can't stay for a whole month?"
        - "is it weird to still miss my ex after 3 years"
        - "My best friend keeps cancelling on me. Do I say something?"
        - "We argue every night about nothing. Is this normal for newlyweds?"
    - names: ["computers and internet", "computing"]
      description: "Hardware, software and getting online"
      texts:
        - "why does my laptop go to a blue screen whenever i plug in the printer"
        - "How do I move my bookmarks to a different browser?"
        - "Is 8 gigs of RAM enough or should I get 16?"
        - "wifi shows connected but no pages load, help!!"
        - "What program opens a .rar file?"
        - "Accidentally emptied the recycle bin. Any way to get my essay back?"
    - names: ["health", "medicine and wellbeing"]
      description: "Symptoms, treatment and the body"
      texts:
        - "I get dizzy whenever I stand up fast, should I worry?"
        - "can you take ibuprofen on an empty stomach"
        - "How long does a sprained ankle stay swollen?"
        - "Itchy red patches on both elbows for weeks now, any ideas?"
        - "What helps with heartburn at night?"
        - "Staring at screens gives me migraines. Would tinted glasses do anything?"
    - names: ["politics and government", "public affairs"]
      description: "Elections, parties and the state"
      texts:
        - "Why do small states get the same number of senators?"
        - "what happens if no party wins a majority"
        - "Should the voting age be lowered to sixteen?"
        - "Can a president veto only part of a bill?"
        - "Do term limits really reduce corruption or is that a myth?"
        - "who actually decides where the district lines go"
    - names: ["education", "schools and study"]
      description: "Courses, exams and admissions"
      texts:
        - "Is a 3.2 GPA good enough to transfer?"
        - "best way to revise for three finals in one week??"
        - "Do I need references from teachers for a master's application?"
        - "Can I switch majors in junior year without graduating late?"
        - "How do I cite a lecture in APA style?"
        - "Failed my first semester. Will I lose the scholarship?"
    - names: ["religion and culture", "beliefs and customs"]
      description: "Faith, tradition and social customs"
      texts:
        - "Why do some people give up meat on Fridays in Lent?"
        - "What should a guest wear to a Sikh temple?"
        - "do buddhists believe in a soul"
        - "Where did the habit of shaking hands come from?"
        - "Is it rude to keep your shoes on in a Japanese home?"
        - "What is the meaning of the lamps lit at Diwali?"
  none:
    - "How often should I rotate my tyres?"
    - "my sourdough never rises, what am i doing wrong"
    - "Which bait works best for perch in autumn?"
    - "Cheapest way to get from Lisbon to Porto?"
- name: "encyclopedia_entities"
  questions: ["What kind of thing does this entry describe?", "Choose the entity type.", "The subject of the article is a what?"]
  labels:
    - names: ["company", "business", "firm"]
      description: "A commercial organisation"
      texts:
        - "Halvex is a Danish maker of hearing aids, founded in 1962 and listed in Copenhagen."
        - "Torrin & Wade operated 40 department stores until its takeover in 1998."
        - "Brightmoor Air is a regional carrier headquartered in Halifax."
        - "Quillon Labs develops payroll software and employs about 600 people."
        - "Red Heron Records is an independent label that distributes jazz albums."
        - "Sarvo Oy exports timber and pulp to twenty countries."
    - names: ["athlete", "sportsperson"]
      description: "Someone who competes in sport"
      texts:
        - "Ilka Varnay (born 1988) is a Hungarian fencer who won bronze in the team sabre."
        - "Tom Ardwick played 212 games at left back before retiring in 1974."
        - "Renzo Calvetti is a former road cyclist with two stage wins."
        - "A right-arm spinner, Dev Marral took 94 first-class wickets."
        - "Oona Keska represented Finland in the slalom at two Winter Games."
        - "Bo Tarrant, the son of a senator, boxed as a middleweight from 1951 to 1960."
    - names: ["building", "structure"]
      description: "A work of architecture"
      texts:
        - "Harlow Grange is a two-storey brick house of 1820 with a hipped roof."
        - "St Orwen's has a Norman nave and a tower added in the fifteenth century."
        - "At 212 metres, Meridian Plaza has 48 floors of offices."
        - "The Old Corn Exchange was designed in the Italianate style and listed in 1971."
        - "Fort Ansel consists of a stone keep within a star-shaped wall."
        - "The Pellam Mill, no longer in use, retains its timber frame and slate roof."
    - names: ["natural place", "landform", "geographic feature"]
      description: "Rivers, mountains, lakes and similar"
      texts:
        - "The Orva is a left tributary of the Mures, 31 km long."
        - "Mount Kessin rises to 2,840 metres at the head of the valley."
        - "Loch Arran Beg is a shallow freshwater body fed by two streams."
        - "The Dunmore Glacier flows north into the Ross Sea."
        - "Skarn Point is a rocky headland three miles west of the village."
        - "Tolu Cave extends for nine kilometres through limestone."
    - names: ["animal", "fauna"]
      description: "A species or group of creatures"
      texts:
        - "Eudora pallens is a moth with a wingspan of 22 mm whose larvae feed on oak."
        - "The banded reed frog breeds in seasonal pools across East Africa."
        - "This small sea snail lives at depths of up to 200 metres."
        - "The grey-capped warbler nests in low shrubs and lays three eggs."
        - "Carabodes is a genus of flightless ground beetles."
        - "The dusky goby grows to 9 cm and is not fished commercially."
    - names: ["plant", "flora"]
      description: "A species or group of vegetation"
      texts:
        - "Salvia orbata is a perennial with blue flowers, native to Oaxaca."
        - "This evergreen reaches 30 metres and bears woody cones."
        - "An epiphytic orchid, it is pollinated by moths in cloud forest."
        - "Marsh sedge forms dense tussocks and spreads by rhizomes."
        - "The shrub has leathery, toothed leaves and red berries in autumn."
        - "Opuntia lenta is a low cactus threatened by grazing goats."
    - names: ["written work", "publication"]
      description: "Books, journals and newspapers"
      texts:
        - "The Salt Year is a 1994 novel about a family of lighthouse keepers."
        - "Acta Limnica is a quarterly peer-reviewed journal established in 1950."
        - "The Evening Courier appeared six days a week until 2009."
        - "Small Hours collects forty poems, most first printed in magazines."
        - "Iron Petal is a manga serialised in eleven volumes."
        - "Her memoir Northbound, never filmed, ran to five editions."
  none:
    - "Dabrowka is a village of 240 people in eastern Poland."
    - "HMS Verity was a destroyer launched in 1917."
    - "Glass Rooms is the third studio album by a Canadian rock trio."
    - "Kell Academy is a mixed secondary school for ages 11 to 18."
- name: "answer_types"
  questions: ["What kind of answer does the question want?", "The reply to this would be what?", "Classify the expected answer."]
  labels:
    - names: ["person", "human", "individual"]
      description: "Asks for someone's identity"
      texts:
        - "Who first reached the South Pole on skis alone?"
        - "Which composer wrote nine symphonies while going deaf?"
        - "Name the architect of the Sydney Opera House."
        - "What queen ruled England when the Armada sailed?"
        - "Whose face is on the ten-dollar bill?"
        - "What painter spent his last years in Tahiti?"
    - names: ["location", "place"]
      description: "Asks where something is"
      texts:
        - "Where do emperor penguins spend the winter?"
        - "What country grows the most vanilla?"
        - "Which city hosted the first modern marathon?"
        - "What river runs through the middle of Budapest?"
        - "In which state was Mark Twain buried?"
        - "What is the capital of Burkina Faso?"
    - names: ["number", "quantity", "amount"]
      description: "Asks for a count or measure"
      texts:
        - "How many bones are in a giraffe's neck?"
        - "How deep is the Baltic at its lowest point?"
        - "What is the population of greater Lagos?"
        - "What does a litre of mercury weigh?"
        - "How fast can an ostrich run?"
        - "What share of the air is argon?"
    - names: ["date", "point in time"]
      description: "Asks when something happens"
      texts:
        - "When did the Suez Canal open to shipping?"
        - "In what year was the zip fastener patented?"
        - "What day does Canada celebrate Thanksgiving?"
        - "Which century saw the fall of Constantinople?"
        - "When is the next total eclipse over Spain?"
        - "What month do the monsoons reach Mumbai?"
    - names: ["explanation", "reason or description"]
      description: "Asks why, how or what something means"
      texts:
        - "Why do onions make people cry?"
        - "How does a lock lift a boat uphill?"
        - "What is meant by opportunity cost?"
        - "What causes the northern lights to change colour?"
        - "How come ice floats on water?"
        - "What makes bread go stale in the fridge?"
    - names: ["abbreviation", "acronym"]
      description: "Asks for a short form or its expansion"
      texts:
        - "What do the letters in SCUBA stand for?"
        - "What is the short form of limited liability partnership?"
        - "What is RSVP when written out in full?"
        - "How do you shorten the word boulevard on an envelope?"
        - "What does the G in GMT stand for?"
        - "Which initials are used for the World Trade Organization?"
  none:
    - "What animal has the thickest fur?"
    - "Which spice gives paella its colour?"
    - "Is a tomato technically a fruit?"
    - "What instrument has 47 strings and seven pedals?"
- name: "academic_fields"
  questions: ["Which discipline is this abstract from?", "Pick the field of study.", "What department would write this?"]
  labels:
    - names: ["physics", "physical science"]
      description: "Matter, energy and forces"
      texts:
        - "We observe superconductivity at 4 K in twisted bilayers."
        - "The measured muon lifetime agrees with the Standard Model."
        - "Entangled photons were distributed over 90 km of fibre."
        - "Turbulence in the confined plasma falls with magnetic shear."
        - "No dark matter signal was seen in the xenon detector."
        - "A trapped ion was cooled to its motional ground state."
    - names: ["biology", "life sciences"]
      description: "Living organisms"
      texts:
        - "Knocking out the gene halted fin regeneration in zebrafish."
        - "Worker ants change tasks as the colony ages."
        - "The protein localises to mitochondria during cell division."
        - "Island finches diverged despite continuing gene flow."
        - "Root fungi transfer nitrogen between neighbouring seedlings."
        - "Gut bacteria of hibernating squirrels recycle urea."
    - names: ["economics", "economic science"]
      description: "Markets, prices and incentives"
      texts:
        - "A higher minimum wage had no detectable effect on teen employment."
        - "Tariffs were passed through almost fully to consumers."
        - "We estimate household demand using scanner data."
        - "Bidders shade their offers more in sealed auctions."
        - "Inflation expectations respond slowly to rate announcements."
        - "Cash transfers raised village output by more than their cost."
    - names: ["linguistics", "language science"]
      description: "The structure of language"
      texts:
        - "Younger speakers merge the two back vowels before nasals."
        - "Ergative marking appears only in the past tense."
        - "We argue that clitics attach after syntactic movement."
        - "Loanwords keep their original stress for two generations."
        - "Double negation is obligatory in the northern dialects."
        - "The suffix developed from a verb meaning to finish."
    - names: ["mathematics", "maths"]
      description: "Proofs and abstract structures"
      texts:
        - "We prove that every such graph has a Hamiltonian cycle."
        - "The bound is sharp for infinitely many primes."
        - "A counterexample is constructed in dimension five."
        - "Every finite group of this order is solvable."
        - "The operator has a unique fixed point on compact sets."
        - "We classify knots with at most twelve crossings up to concordance."
    - names: ["history", "historical studies"]
      description: "The human past"
      texts:
        - "Parish registers reveal how the plague of 1630 emptied the valley."
        - "Guild letters complicate the usual story of Ottoman decline."
        - "This article traces dockworkers' petitions between the wars."
        - "Court rolls show widows holding land in medieval Kent."
        - "Newly opened archives recast the 1956 uprising."
        - "Missionary diaries record the last years of the kingdom."
  none:
    - "The palladium catalyst gave the ester in 92% yield."
    - "Anxious participants recalled more threatening faces."
    - "Our compiler pass removes a third of bounds checks."
    - "Zircon ages date the granite intrusion to the Devonian."
- name: "book_genres"
  questions: ["What genre is this blurb?", "Which shelf does the book go on?", "Classify the story."]
  labels:
    - names: ["mystery", "detective fiction", "whodunit"]
      description: "A crime to be solved"
      texts:
        - "A body in the library, six guests, and every one has an alibi."
        - "The inspector has two days to learn who poisoned the vicar."
        - "The door was locked from inside. So where is the knife?"
        - "A retired sleuth reopens the case that ended her career."
        - "Everyone loved the bride. One of them pushed her."
        - "Three ransom notes, no missing child, and a constable who smells a rat."
    - names: ["romance", "love story"]
      description: "Two people falling for each other"
      texts:
        - "They agreed to fake the engagement. Nobody planned on the kiss."
        - "A grumpy baker, a sunny florist, one shared shopfront."
        - "Ten years after he broke her heart, he is the best man."
        - "The duke needs a wife; she has sworn never to marry."
        - "Snowed in with her rival, and there's only one bed."
        - "Two pen pals finally meet, and neither dares say how they feel."
    - names: ["science fiction", "sci-fi"]
      description: "Future technology and space"
      texts:
        - "The colony ship wakes its crew four centuries too late."
        - "On Titan, an android files for citizenship."
        - "Memories can be backed up now, but hers were edited."
        - "A signal from Vega contains blueprints for an engine."
        - "The last Martian terraformer is running out of oxygen."
        - "Each jump through the wormhole costs the pilot a decade at home."
    - names: ["fantasy", "swords and sorcery"]
      description: "Magic and invented realms"
      texts:
        - "An orphan bonds with the last dragon in the kingdom."
        - "Every spell she casts erases a name from the elven chronicles."
        - "Three dwarves and a disgraced wizard seek the shattered crown."
        - "The fae court demands its tithe at midsummer."
        - "A blacksmith forges a blade that can bind gods."
        - "No prophecy chose him, but the enchanted forest did."
    - names: ["horror", "scary fiction"]
      description: "Written to frighten"
      texts:
        - "Something in the cellar has learned her mother's voice."
        - "The children came back from the lake, but they no longer blink."
        - "Each night the scratching is one room closer."
        - "They buried him on Monday. On Tuesday there was mud on the stairs."
        - "The new house is bigger in the dark, and it is hungry."
        - "Nobody who watches the tape keeps their own face."
    - names: ["self-help", "personal development"]
      description: "Advice for living better"
      texts:
        - "Build habits that stick in ten minutes a day."
        - "Stop people-pleasing and learn to say no."
        - "Seven steps to beat procrastination for good."
        - "A practical plan for quieting your inner critic."
        - "You don't need more willpower, you need better mornings."
        - "Worksheets and exercises for finding your purpose at forty."
  none:
    - "Eighty weeknight dinners from a single pan."
    - "A street-by-street guide to Prague with fold-out maps."
    - "The definitive life of a wartime prime minister."
    - "A pocket key to the wading birds of Europe."
- name: "local_paper"
  questions: ["Which beat does this local story fall under?", "Tag the headline.", "What is the report about?"]
  labels:
    - names: ["crime", "law and order"]
      description: "Offences, police and courts"
      texts:
        - "Man held after overnight raid on jeweller's"
        - "Jury takes two hours to convict former treasurer"
        - "Catalytic converters stolen from nine cars on one street"
        - "Officers appeal for witnesses to pub stabbing"
        - "Teacher jailed for three years over forged cheques"
        - "Arson suspect denied bail at first hearing"
    - names: ["transport", "getting around"]
      description: "Roads, buses and trains"
      texts:
        - "Route 14 will no longer run on Sundays"
        - "Bridge down to one lane until April"
        - "Commuters face a month of rail replacement coaches"
        - "Cycle lane to link station and hospital"
        - "Ferry timetable cut to three crossings a day"
        - "New roundabout blamed for mile-long tailbacks"
    - names: ["housing", "homes and property"]
      description: "Rents, building and places to live"
      texts:
        - "Plan for 300 flats on old gasworks approved"
        - "Tenants say mould has gone untreated for years"
        - "Average rent passes 1,200 a month for first time"
        - "Waiting list for council bungalows doubles"
        - "First-time buyers priced out of the seafront"
        - "Landlords will need a licence from June"
    - names: ["environment", "nature and pollution"]
      description: "Wildlife, waste and the natural world"
      texts:
        - "Otters return to the river after forty years"
        - "Sewage spilled into the bay 212 times last year"
        - "Volunteers plant 5,000 oaks on the moor"
        - "Air monitors show soot levels well above safe limits"
        - "Rare orchids found in unmown verge"
        - "Peat bog restoration locks away tonnes of carbon"
    - names: ["obituaries", "death notices"]
      description: "Lives of those who have died"
      texts:
        - "Beloved lollipop lady passes peacefully at 91"
        - "He leaves a wife, three sons and a shed full of clocks"
        - "Funeral on Friday for former bus driver; family flowers only"
        - "Town mourns the baker who never took a holiday"
        - "Born in 1934, she taught piano until her final week"
        - "In loving memory of a dear grandad, sadly missed"
  none:
    - "Under-12s lift the county cup on penalties"
    - "Pantomime tickets go on sale on Monday"
    - "New noodle bar opens in the arcade"
    - "Sixth formers celebrate best ever exam results"
- name: "school_subjects"
  questions: ["Which class is this homework for?", "Name the subject.", "What lesson does the exercise come from?"]
  labels:
    - names: ["chemistry", "chemical science"]
      description: "Substances and reactions"
      texts:
        - "Balance the equation for burning propane in oxygen."
        - "How many moles are in 36 g of water?"
        - "Explain why sodium is more reactive than lithium."
        - "Draw the covalent bonds in ammonia."
        - "Find the pH at the end of the titration."
        - "Predict the precipitate when the two solutions are mixed."
    - names: ["geography", "earth and places"]
      description: "Landscapes, climate and settlement"
      texts:
        - "Describe how an oxbow lake forms."
        - "Give the six-figure grid reference of the church."
        - "Why do people migrate from villages to megacities?"
        - "Label the plate boundaries on the map."
        - "Compare rainfall on each side of the Andes."
        - "What does this population pyramid say about Kenya?"
    - names: ["literature", "english literature"]
      description: "Reading poems, plays and novels"
      texts:
        - "How does the storm mirror Lear's state of mind?"
        - "Find two metaphors in the second stanza."
        - "Is the narrator reliable? Use quotations."
        - "Discuss the theme of guilt in chapter nine."
        - "What is the effect of the sonnet's final couplet?"
        - "Compare how the two authors portray childhood."
    - names: ["music", "music theory"]
      description: "Notes, rhythm and performance"
      texts:
        - "Write the scale of D major in the bass clef."
        - "Clap this pattern in six-eight time."
        - "Identify the cadence at the end of bar eight."
        - "Transpose the melody up a perfect fourth."
        - "Which woodwind plays the opening solo?"
        - "Add alto and tenor parts to the chorale."
    - names: ["algebra", "equations"]
      description: "Working with unknowns"
      texts:
        - "Solve 3x + 7 = 22 for x."
        - "Factorise the quadratic and find both roots."
        - "Expand the brackets and collect like terms."
        - "Make r the subject of the formula."
        - "Two numbers sum to 30 and differ by 4. Find them."
        - "For which values of y does the inequality hold?"
  none:
    - "Conjugate the French verb aller in the present tense."
    - "Sketch a bowl of fruit using charcoal."
    - "Run four laps and stretch your hamstrings."
    - "List three causes of the Peasants' Revolt."
