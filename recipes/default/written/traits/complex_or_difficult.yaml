# Model-written and model-labelled.
name: "complex or difficult"
asks:
  - "Is this a difficult task?"
  - "The request is complex."
  - "hard"
  - "Does this take expertise and many steps?"
  - "Would it need deep reasoning?"
  - "This should go to a specialist or the strongest model."
  - "Is a lot of effort involved?"
  - "Is the problem a challenging one?"
denies:
  - "Is this easy?"
  - "The request is simple."
  - "Could a beginner do it quickly?"
  - "straightforward"
  - "Does it take little thought?"
criteria:
  - {present: "Needs expertise and many steps", absent: "Quick and simple"}
  - {present: "Demanding", absent: "Routine"}
  - {present: "Deep analysis required", absent: "A lookup or a small step"}
rates:
  - "How difficult is this?"
  - "Rate the complexity of the task."
  - "Difficulty"
  - "How much effort would it take?"
  - "How much expertise is required?"
rubrics:
  - ["easy", "medium", "hard"]
  - ["trivial", "simple", "moderate", "complex", "extremely complex"]
  - ["simple", "complex"]
  - ["Seconds", "Minutes", "Hours", "Weeks", "Months or more"]
  - ["Anyone can do it", "Takes some practice", "Needs a professional", "Stretches top experts"]
  - ["low", "medium", "high"]
texts:
  0:
    - "What's 7 plus 5?"
    - "Make this word uppercase."
    - "Turn off the kitchen light."
    - "What day comes after Tuesday?"
    - "URGENT!!! What's your phone number?!"
    - "How do you spell complicated?"
    - "Say hello in Spanish."
    - "Set a timer for ten minutes."
    - "I've had a long, hard and very complicated week, so could you just tell me what time it is?"
    - "Fix the typo in the title."
    - "Which floor of the sports complex is the cafe on?"
    - "Hard boil an egg."
  1:
    - "Write a two-line birthday message."
    - "Convert this recipe from four servings to six."
    - "Write a function that reverses a string."
    - "Summarise this short email."
    - "Change a flat bicycle tyre."
    - "Add up these twelve receipts."
    - "Find a train to the coast on Saturday."
    - "Sort the spreadsheet by surname and remove duplicates."
    - "Hang a picture in the hall."
    - "Exchange a jumper for a bigger size."
  2:
    - "Plan a week's trip for a family of five on a budget."
    - "Add pagination to the API, with tests."
    - "Compare three mortgage offers including fees."
    - "Write a 1,500-word essay on urban transport."
    - "Tile a small bathroom floor."
    - "Reconcile last month's accounts."
    - "Build a dashboard from two data sources."
    - "Cook a three-course dinner for eight."
  3:
    - "Find the race condition that corrupts data once a week across three services."
    - "Work out my taxes across three countries with share options and a trust."
    - "Migrate a live billing database with zero downtime."
    - "Draft a cross-border licensing agreement with exclusivity carve-outs."
    - "Design a trial that controls for five confounders."
    - "Timetable 900 students with room and staff constraints."
    - "Rebuild an automatic gearbox."
    - "Diagnose a patient with conflicting results and six interacting medicines."
    - "Value a bank holding illiquid derivatives."
    - "Translate a verse novel, keeping rhyme and wordplay."
    - "Write an optimising compiler backend."
    - "Restructure the debts of a firm with forty creditors."
  4:
    - "Prove the twin prime conjecture."
    - "Design and formally verify a new distributed consensus protocol."
    - "Quick one: unify gravity with quantum mechanics."
    - "Plan a crewed mission to Mars, including life support."
    - "Develop a drug that reverses dementia."
    - "Replace a nation's core payment system while it keeps running."
    - "Negotiate a lasting peace among five warring factions."
    - "Build a commercially viable fusion reactor."
    - "Decipher an ancient script with no bilingual text."
    - "Design a new processor from the transistors up."
    - "Model the whole economy's response to climate change over a century."
    - "Separate conjoined twins who share major blood vessels."
neutral_is_absent: false
