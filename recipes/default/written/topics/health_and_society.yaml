# Model-written and model-labelled.
- name: "medical_specialties"
  questions: ["Which specialty should see this patient?", "Route the referral.", "What clinic does the note belong to?"]
  labels:
    - names: ["cardiology", "heart medicine"]
      description: "The heart and circulation"
      texts:
        - "67-year-old with chest tightness on stairs that eases with rest. Please consider a stress test."
        - "ECG shows new atrial fibrillation at a rate of 130."
        - "Loud systolic murmur, and the echo suggests a narrowed aortic valve."
        - "My pulse suddenly races and skips, then goes back to normal after a minute."
        - "Six weeks after two stents, still needs three pillows and has swollen ankles."
        - "Pacemaker battery is nearing the end of its life."
    - names: ["dermatology", "skin medicine"]
      description: "Skin, hair and nails"
      texts:
        - "A mole on the left shoulder has darkened and now has a ragged edge."
        - "Silvery plaques on both knees, no joint pain, not responding to steroid cream."
        - "Teenager with cystic acne that is starting to scar."
        - "My hair is coming out in round, smooth patches."
        - "Itchy weeping rash between the fingers since starting work at a salon."
        - "Pearly bump on the nose that bleeds and never quite heals."
    - names: ["neurology", "brain and nerves"]
      description: "The nervous system"
      texts:
        - "Two witnessed seizures this month, with confusion afterwards."
        - "Resting tremor of the right hand and a shuffling gait, slowly worse over a year."
        - "I get zigzag lights and then a pounding one-sided headache twice a week."
        - "Numbness spreading up both legs; MRI shows white matter lesions."
        - "His wife reports word-finding trouble and getting lost on familiar streets."
        - "Brief episode of facial droop and slurred speech, ECG normal."
    - names: ["orthopaedics", "bones and joints"]
      description: "The skeleton, ligaments and tendons"
      texts:
        - "Fell on an outstretched hand; X-ray shows a displaced distal radius."
        - "Felt a pop while skiing and the knee now gives way on turning."
        - "Severe wear in the left hip, can walk only 100 metres, keen on replacement."
        - "My shoulder has come out of its socket three times this season."
        - "Suspected Achilles rupture after a game of squash."
        - "The plate in her tibia is loose and the break has not united."
    - names: ["gastroenterology", "digestive medicine"]
      description: "Stomach, bowel and liver"
      texts:
        - "Three months of loose stools with blood and four kilos of weight loss."
        - "Burning behind the breastbone after meals; cardiac workup was clear."
        - "Food seems to stick on the way down, especially bread."
        - "Yellowing, raised bilirubin and a long history of heavy drinking."
        - "I bloat and cramp whenever I eat wheat."
        - "Due a repeat colonoscopy after polyps were removed in 2021."
    - names: ["ophthalmology", "eye care"]
      description: "Sight"
      texts:
        - "Sudden shower of floaters and a curtain coming down on the left side."
        - "Cloudy lenses on both sides, and glare now stops her driving at night."
        - "Optician measured pressures of 28 with some field loss."
        - "Straight lines look wavy and there's a smudge in the middle of whatever I read."
        - "Four-year-old with a squint that patching has not corrected."
        - "Scratched cornea from a twig, very sensitive to light."
  none:
    - "Twenty weeks pregnant and due her anomaly scan."
    - "Wisdom tooth is impacted and the gum keeps swelling."
    - "Recurrent kidney stones, now struggling to pass urine."
    - "Please update the patient's postal address on the system."
- name: "clinical_note_sections"
  questions: ["Which section of the chart is this from?", "Where in the medical note does the line go?", "Label the part of the record."]
  labels:
    - names: ["presenting complaint", "symptoms"]
      description: "What the patient reports now"
      texts:
        - "Says the cough began four days ago and is worse at night."
        - "She describes a dull ache in the lower back since Monday."
        - "Here today because he feels sick and can't keep fluids down."
        - "Reports a sore throat and chills, denies shortness of breath."
        - "My ear has been throbbing ever since I went swimming."
        - "Woke at 3am with sharp pain under the right ribs."
    - names: ["family history", "relatives' health"]
      description: "Illness among relatives"
      texts:
        - "Father had a heart attack at 52."
        - "Two maternal aunts were treated for breast cancer."
        - "No diabetes in parents or siblings as far as she knows."
        - "An older brother has been epileptic since childhood."
        - "Glaucoma runs on his mother's side."
        - "Both grandmothers lived past ninety, one with dementia."
    - names: ["social history", "lifestyle"]
      description: "Habits, work and home life"
      texts:
        - "Smokes ten a day and drinks at weekends."
        - "Retired welder, lives alone in a ground-floor flat."
        - "Never used tobacco; vegetarian; cycles to work."
        - "Married with two children and works night shifts."
        - "Currently between jobs and staying on a friend's sofa."
        - "Has a carer twice daily and no longer drives."
    - names: ["examination", "physical findings"]
      description: "What the clinician observes"
      texts:
        - "Abdomen soft and non-tender, with no masses felt."
        - "Crackles heard at the right base on auscultation."
        - "BP 138/84, pulse 72 and regular, afebrile."
        - "Pupils equal and reactive, reflexes brisk throughout."
        - "Tonsils enlarged and coated, neck glands palpable."
        - "The ankle is warm and swollen with limited range."
    - names: ["plan", "next steps"]
      description: "What will be done"
      texts:
        - "Start amoxicillin for five days and review if no better."
        - "Will arrange an ultrasound and phone with the result."
        - "Admit overnight for fluids and repeat bloods at six."
        - "Refer to physio; return in six weeks."
        - "Halve the dose from tomorrow, then stop after a fortnight."
        - "Advised rest and ice, and to come back if it spreads."
  none:
    - "Dictated but not read, page two of two."
    - "Insurance details were confirmed at the front desk."
    - "Allergic to latex and to penicillin."
    - "Visitors must leave the ward by eight."
- name: "moderation_queue"
  questions: ["Which community rule does this break?", "Why was the comment flagged?", "Choose the moderation category."]
  labels:
    - names: ["insult", "harassment", "personal attack"]
      description: "Demeaning another user"
      texts:
        - "Only a complete idiot would write something like that."
        - "Nobody here likes you, so do us all a favour and log off."
        - "You're a pathetic clown and so is everyone who upvoted you."
        - "Did you have to practise to get this dim?"
        - "Back again with another brainless take, loser?"
        - "I'd explain, but I doubt you can read past the first line."
    - names: ["spam", "advertising"]
      description: "Unwanted promotion"
      texts:
        - "Great post!! Visit my profile for the cheapest sunglasses online"
        - "Follow me and I follow back, 10k followers overnight"
        - "Use my code SAVE50 at checkout, link in bio"
        - "Best essay writing service, fast and cheap, message us now"
        - "Check out my new mixtape, posting this in every thread"
        - "We offer top SEO packages for your website at low prices"
    - names: ["misinformation", "false claims"]
      description: "Spreading untrue statements as fact"
      texts:
        - "The moon landings were filmed in a studio and that's proven."
        - "Phone masts are what really cause the common cold."
        - "The earth is flat and every pilot is paid to hide it."
        - "Pigeons were all replaced by government drones years ago."
        - "Dinosaur bones are plaster fakes planted by museums."
        - "Those trails behind planes are mind-control spray, share before it's deleted."
    - names: ["spoiler", "plot reveal"]
      description: "Giving away a story"
      texts:
        - "Can't believe the captain dies in the finale!"
        - "For anyone who hasn't got there yet, the sister is the killer."
        - "The whole third season turns out to be a dream."
        - "In the last chapter she picks the farmer, not the prince."
        - "The final boss is your own mentor, by the way."
        - "After the credits you see that he survived the fall."
    - names: ["impersonation", "fake identity"]
      description: "Pretending to be someone else"
      texts:
        - "This is the real site owner writing from my backup account, trust me."
        - "Hi fans, it's me, the lead singer, on my secret profile."
        - "I am totally a moderator, my badge just isn't showing."
        - "Official studio account here, ignore the one with the tick."
        - "It's your mayor speaking, I only made this handle today."
        - "I copied her name and photo so people think my posts are hers."
  none:
    - "I disagree, but you make a fair point about the cost."
    - "That boss fight nearly killed me, what a game."
    - "Does anyone have tips for repotting a fern?"
    - "I was such an idiot to forget my umbrella today."
- name: "logical_fallacies"
  questions: ["Which fallacy is committed?", "What is wrong with this argument?", "Name the reasoning error."]
  labels:
    - names: ["ad hominem", "attacking the person"]
      description: "Targets the speaker rather than the claim"
      texts:
        - "Why listen to her budget plan? She can't even keep a marriage together."
        - "He dropped out of school, so his figures must be wrong."
        - "That's just what a scruffy layabout would say."
        - "You're far too young for your objection to count."
        - "The author is a bore and a snob, so ignore the report."
        - "Look at how he dresses and tell me his theory holds."
    - names: ["slippery slope", "runaway consequences"]
      description: "Claims one step leads to disaster"
      texts:
        - "Allow hats in class and soon there'll be no rules at all."
        - "First a bike lane, then no parking, then they'll seize our cars."
        - "Miss one practice and you'll end up jobless and alone."
        - "If we give them Friday off, next they'll never come in."
        - "One biscuit leads to a packet, and then to ruin."
        - "Let him repaint his door and the whole street will be a slum."
    - names: ["false dilemma", "either-or thinking"]
      description: "Offers only two options"
      texts:
        - "Either you back this bill or you hate children."
        - "We can cut the library or go bankrupt. Choose."
        - "You're with us or you're against us."
        - "It's law school or a lifetime of flipping burgers."
        - "Love this town exactly as it is, or leave."
        - "If you aren't a cat person you must be a dog person."
    - names: ["bandwagon", "appeal to popularity"]
      description: "True because many believe it"
      texts:
        - "Ten million buyers can't possibly be wrong."
        - "Everyone in my year does it, so it's fine."
        - "It's the top seller, which proves it works."
        - "Most people believe it, and that settles the matter."
        - "All the other firms are doing it, so it must be smart."
        - "It has a billion views, how could it be false?"
    - names: ["hasty generalisation", "too small a sample"]
      description: "Draws a rule from few cases"
      texts:
        - "I met two rude people there, so the whole city is rude."
        - "My grandad smoked and lived to 95; it's harmless."
        - "One bad apple from that shop tells me all its fruit is rotten."
        - "The first lecture was dull, so every course here will be."
        - "Both my phones of that brand broke, so they all do."
        - "It rained on my only visit. It always rains in Porto."
    - names: ["false cause", "mistaking correlation"]
      description: "Assumes sequence means causation"
      texts:
        - "I wore green socks and we won, so the socks did it."
        - "Ice cream sales and sunburn rise together, so cones burn skin."
        - "The new mayor arrived and then it flooded. Her fault."
        - "The cock crows and the sun rises; he clearly brings the dawn."
        - "My cold left after I bought a crystal, so it cured me."
        - "I washed the car, and that's why it rained."
  none:
    - "All mammals breathe air and whales are mammals, so whales breathe air."
    - "Three large trials found the same effect, so it's probably real."
    - "The road is shut, so we should allow extra time."
    - "I prefer tea to coffee in the afternoon."
- name: "policy_areas"
  questions: ["Which policy area does the speech address?", "Which ministry is responsible?", "Tag the manifesto line."]
  labels:
    - names: ["defence", "military", "armed forces"]
      description: "National security and troops"
      texts:
        - "We will order six new frigates and keep our pledge to the alliance."
        - "Our soldiers deserve body armour that works."
        - "The reserve will grow by ten thousand over this parliament."
        - "Ammunition stocks have been allowed to run dangerously low."
        - "I will not gamble with the nuclear deterrent."
        - "Two fighter squadrons will be stationed in the north."
    - names: ["agriculture", "farming"]
      description: "Crops, livestock and rural producers"
      texts:
        - "Dairy herds are being sold because milk fetches less than it costs."
        - "We will compensate growers for the failed harvest."
        - "Subsidies should reward those who care for the soil."
        - "Fruit is rotting in orchards for want of pickers."
        - "Cattle movements will be restricted until the outbreak ends."
        - "No trade deal will be signed over the heads of our shepherds."
    - names: ["energy", "power supply"]
      description: "Electricity and fuel"
      texts:
        - "We will triple offshore wind within the decade."
        - "The grid cannot connect new solar fast enough."
        - "Two reactors will replace the last coal stations."
        - "Never again should we rely on one pipeline for our gas."
        - "Blackouts are the price of failing to build storage."
        - "New drilling licences will keep the lights on."
    - names: ["taxation", "taxes", "revenue"]
      description: "What the state collects"
      texts:
        - "No one earning under 20,000 should hand a penny to the Treasury."
        - "We will close the loopholes that let giants book profits offshore."
        - "The top rate will fall from 45 to 40 per cent."
        - "VAT on children's shoes will be scrapped."
        - "Inheritance thresholds have been frozen too long."
        - "A small levy on the largest fortunes would raise billions."
    - names: ["justice", "courts and prisons"]
      description: "Crime and punishment"
      texts:
        - "Victims are waiting three years for a trial."
        - "Cells built for one now hold three."
        - "We will restore legal aid and appoint more judges."
        - "Repeat burglars should serve their full sentence."
        - "Probation done well cuts reoffending more than bars do."
        - "Parole hearings will be opened to the public."
    - names: ["welfare", "social security"]
      description: "Support for people in need"
      texts:
        - "The state pension will rise with prices every year."
        - "Nobody should wait five weeks for a first benefit payment."
        - "We will end humiliating reassessments for disabled claimants."
        - "Child allowance will be extended to every third child."
        - "Those who lose a job need a safety net, not a sanction."
        - "Unpaid carers will get an extra forty a week."
  none:
    - "I thank the honourable member for giving way."
    - "Class sizes will be capped at twenty-five."
    - "Every museum will be free to enter."
    - "We will electrify the railway to the coast."
- name: "paper_sentences"
  questions: ["What role does the sentence play in the paper?", "Which part of the abstract is this?", "Label the rhetorical function."]
  labels:
    - names: ["background", "context"]
      description: "What was already known"
      texts:
        - "Back pain is among the leading reasons for missed work worldwide."
        - "Earlier studies have linked short sleep to weight gain."
        - "Coral reefs have been declining for four decades."
        - "Transformers now dominate most language benchmarks."
        - "Little is known about how bilingual toddlers learn colour words."
        - "Concrete accounts for a large share of industrial emissions."
    - names: ["objective", "aim", "purpose"]
      description: "What the study set out to do"
      texts:
        - "We sought to determine whether walking lowers blood pressure."
        - "This paper asks if tutoring narrows the reading gap."
        - "Our goal was to compare two ways of storing seed."
        - "The trial was designed to test the safety of a lower dose."
        - "Here we set out to map the spread of the beetle."
        - "To assess whether reminders improve attendance at screening."
    - names: ["methods", "procedure"]
      description: "How it was done"
      texts:
        - "Participants were randomly assigned to one of three arms."
        - "Samples were dried at 60 degrees and weighed twice."
        - "We fitted a mixed model with school as a random effect."
        - "Interviews were recorded, transcribed and coded by two readers."
        - "Traps were placed every fifty metres along six transects."
        - "Assessors were blind to allocation throughout follow-up."
    - names: ["results", "findings"]
      description: "What was observed"
      texts:
        - "Mean scores rose by 4.2 points (95% CI 2.9 to 5.5)."
        - "There was no difference in mortality between the groups."
        - "Of 312 nests, 41 were lost to predators."
        - "Accuracy fell from 91% to 78% on the noisy set."
        - "Nausea was twice as common in the treated arm."
        - "Yield peaked at the middle dose, p = 0.01."
    - names: ["limitations", "caveats"]
      description: "Weaknesses of the study"
      texts:
        - "Our sample was small and drawn from a single hospital."
        - "Because diet was self-reported, recall bias is possible."
        - "The design cannot rule out unmeasured confounding."
        - "A third of subjects dropped out, which may skew estimates."
        - "We tested English only, so this may not carry over."
        - "Follow-up was too short to capture late effects."
  none:
    - "We thank the reviewers for helpful comments."
    - "This work was funded by a national research council."
    - "The authors declare no competing interests."
    - "Correspondence should go to the first author."
- name: "workplace_hazards"
  questions: ["What type of accident was this?", "Classify the safety report.", "Which hazard was involved?"]
  labels:
    - names: ["fall", "slip or trip"]
      description: "Losing one's footing"
      texts:
        - "He missed the bottom rung and landed on his hip."
        - "She caught her toe on a trailing cable and went down."
        - "A cleaner's feet went from under him on the wet tiles."
        - "The worker stepped backwards off the loading dock."
        - "Ice in the yard put a driver flat on his back."
        - "A scaffold board tipped and he dropped two metres."
    - names: ["chemical exposure", "toxic substance"]
      description: "Contact with harmful substances"
      texts:
        - "Solvent fumes in the booth left two painters dizzy."
        - "Caustic splashed under her goggles while decanting."
        - "A drum leaked ammonia and staff began coughing."
        - "He handled the resin without gloves and his hands blistered."
        - "Pesticide drifted over the pickers in the next row."
        - "A chlorine smell in the pump room made his eyes stream."
    - names: ["electric shock", "electrical contact"]
      description: "Current through the body"
      texts:
        - "The panel was thought to be isolated but was still live."
        - "She got a jolt from a frayed drill lead."
        - "The crane boom touched an overhead line and the rigger felt it."
        - "His screwdriver bridged two terminals and threw him back."
        - "An unearthed urn gave the cook a belt."
        - "He drilled into a buried 230 volt cable."
    - names: ["manual handling", "lifting strain"]
      description: "Overexertion moving loads"
      texts:
        - "He felt his back go while picking up a 30 kg sack."
        - "A carer wrenched her shoulder turning a resident in bed."
        - "Two porters carried the safe upstairs and one got a hernia."
        - "She twisted while hoisting boxes onto the top shelf."
        - "Pulled a muscle dragging a full cage by himself."
        - "Sore lumbar region after unloading kegs all morning."
    - names: ["vehicle collision", "struck by vehicle"]
      description: "Moving transport"
      texts:
        - "A reversing forklift clipped a picker in aisle nine."
        - "The van rolled into the gatepost with the driver inside."
        - "Two dumpers met head on at the blind corner."
        - "A lorry pulled away and knocked the banksman over."
        - "The tug ran into a parked baggage cart."
        - "Our courier was rear-ended at the lights."
  none:
    - "The monthly inspection found nothing to report."
    - "A gardener was stung by a bee."
    - "New hard hats will be issued on Monday."
    - "A customer shouted abuse at the cashier."
- name: "life_events"
  questions: ["What life event is the post about?", "Which milestone is being shared?", "Pick the right greeting card."]
  labels:
    - names: ["wedding", "marriage"]
      description: "Two people marrying"
      texts:
        - "We said our vows under the oak with eighty friends watching."
        - "Dad walked me down the aisle and only cried twice."
        - "Officially a Mrs as of two o'clock!"
        - "Rings exchanged, cake cut, first dance survived."
        - "They finally tied the knot at the registry office."
        - "My brother's big day, and I didn't lose the best man's speech."
    - names: ["new baby", "birth"]
      description: "A child arriving"
      texts:
        - "Seven pounds two ounces and a full head of hair."
        - "After nineteen hours of labour, she's here."
        - "We went in as two and came home as four. Twins!"
        - "I'm an uncle as of this morning."
        - "Ten tiny fingers and no sleep whatsoever."
        - "The midwife put him on my chest and the world stopped."
    - names: ["graduation", "finishing a degree"]
      description: "Completing studies"
      texts:
        - "Four years, one thesis, and a very silly hat."
        - "Walked across the stage and got my diploma."
        - "You may now call me Doctor."
        - "Gown returned, tassel kept, loans looming."
        - "Our girl finished with first-class honours today."
        - "Class of 2025, we actually made it!"
    - names: ["retirement", "end of career"]
      description: "Leaving work for good"
      texts:
        - "After 41 years I've handed in my badge for the last time."
        - "No more alarms, just the allotment and my pension."
        - "They gave Mum a clock and she's never marking homework again."
        - "Every day is Saturday now that I'm 66."
        - "He hung up his stethoscope after four decades."
        - "Last shift ever. Golf starts on Monday."
    - names: ["moving house", "new home"]
      description: "Changing where one lives"
      texts:
        - "Forty boxes and we can't find the kettle."
        - "The van's loaded; goodbye, little flat."
        - "First night at the new address, mattress on the floor."
        - "We completed at noon and have the keys!"
        - "Met the neighbours while hauling the sofa in."
        - "Post is redirected and the curtains don't fit."
    - names: ["bereavement", "loss of a loved one"]
      description: "Someone has died"
      texts:
        - "Nan slipped away in her sleep on Tuesday."
        - "We scattered his ashes off the pier."
        - "I keep reaching for the phone to ring her, then I remember."
        - "The service is on Friday; he'd want bright colours."
        - "Rest easy, old friend. Gone far too soon."
        - "Our family is one smaller tonight, and heartbroken."
  none:
    - "Made a decent omelette for once."
    - "Passed my driving test on the third go!"
    - "Traffic was awful on the way in."
    - "Anyone want a spare ticket for tonight?"
- name: "volunteer_causes"
  questions: ["What cause does this charity serve?", "Classify the appeal.", "Which grant programme fits?"]
  labels:
    - names: ["animal welfare", "animal rescue"]
      description: "Protecting creatures"
      texts:
        - "Forty greyhounds need sofas to retire on."
        - "We neuter and vaccinate street cats across the city."
        - "Your gift buys hay for neglected ponies."
        - "Help us wash oiled seabirds and release them."
        - "Ex-battery hens are looking for gardens."
        - "Orphaned hedgehogs need feeding every two hours."
    - names: ["hunger relief", "food aid"]
      description: "Feeding people"
      texts:
        - "Five pounds fills a family's cupboard for a day."
        - "We turn surplus produce into 3,000 hot dinners a week."
        - "No child should start school on an empty stomach."
        - "Tins, rice and long-life milk are urgently needed."
        - "Peanut paste can bring a malnourished toddler back in weeks."
        - "Our pantry shelves are almost bare."
    - names: ["homelessness", "shelter"]
      description: "People without a place to live"
      texts:
        - "Tonight 200 people will sleep in doorways here."
        - "We offer a bed, a locker and an address for post."
        - "Help a young person off the streets and into a tenancy."
        - "Outreach teams hand out sleeping bags at dawn."
        - "Families living in cars need a front door."
        - "The night hostel opens whenever it drops below zero."
    - names: ["literacy", "reading"]
      description: "Helping people read and write"
      texts:
        - "One adult in six here can't manage a bus timetable."
        - "Give an hour a week to hear a child sound out words."
        - "We post a picture book to every under-five monthly."
        - "At 54, he wrote his first birthday card."
        - "Our tutors teach phonics in prisons."
        - "Help stock a library in a school that has none."
    - names: ["medical research", "finding cures"]
      description: "Studying disease"
      texts:
        - "Fund a week of lab work on childhood leukaemia."
        - "Our scientists are closing in on a test for early dementia."
        - "Every mile you run pays for clinical trials."
        - "We back PhD students studying motor neurone disease."
        - "Tissue samples could unlock a new treatment."
        - "Your legacy could help develop a malaria vaccine."
  none:
    - "Help restore the cathedral's medieval windows."
    - "The youth orchestra needs new timpani."
    - "Our annual accounts are now online."
    - "We're raising funds for floodlights at the rugby club."
