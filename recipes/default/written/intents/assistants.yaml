# Model-written and model-labelled.
- name: "small_talk"
  questions: ["What is the user doing in this chat turn?", "Pick the small talk intent.", "How should the bot read this?"]
  labels:
    - names: ["greeting", "hello"]
      description: "Opening the conversation"
      texts: ["hey there, anyone home", "Good morning to you!", "hiya, me again lol", "Hello, nice to meet you.", "yo what's up bot", "evening, just got here"]
    - names: ["goodbye", "farewell"]
      description: "Ending the conversation"
      texts: ["right, I'm off to bed", "Talk to you tomorrow", "gotta run, see ya", "That's me done, bye now.", "catch you later then", "signing off for the day"]
    - names: ["thanks", "gratitude"]
      description: "Showing appreciation for help"
      texts: ["cheers, that saved me an hour", "Much obliged, that really helped.", "ty so much for that", "I owe you one", "Thank you for your patience", "appreciate you sorting it"]
    - names: ["insult", "rudeness"]
      description: "Being hostile to the bot"
      texts: ["you're useless, you know that", "Dumbest thing I've ever talked to", "my toaster is smarter than you", "Thanks for nothing, idiot.", "shut up you pile of junk", "what a waste of electricity you are"]
    - names: ["bot identity", "who are you"]
      description: "Asking what the bot is"
      texts: ["am I talking to a real person", "Who made you, then?", "do you have a name", "Are you one of those AIs?", "is there a human typing this", "How old are you anyway?"]
    - names: ["capabilities", "what can you do"]
      description: "Asking what help is available"
      texts: ["so what are you good for", "What kinds of things can I ask?", "show me my options here", "List your features please.", "I don't care who you are, what can you help with", "how could you be useful to me"]
    - names: ["apology", "saying sorry"]
      description: "The user apologises"
      texts: ["my bad, I typed the wrong thing", "I shouldn't have snapped at you", "sorry about earlier, rough day", "Forgive me, that was rude.", "oops that one's on me", "I take back what I said"]
    - names: ["compliment", "praise"]
      description: "Saying something nice about the bot"
      texts: ["you're really sharp, you know", "What a lovely way with words you have", "best bot I've ever used", "You're not bad at all!", "honestly you're funnier than my friends", "I like your style"]
  none: ["Convert 5 miles to km", "my order hasn't come", "What causes the tides?", "write a cover letter for me"]
- name: "dialogue_control"
  questions: ["How did the user respond to the bot's question?", "Label this reply.", "What should the dialogue manager understand?"]
  labels:
    - names: ["yes", "confirm"]
      description: "Agreeing or approving"
      texts: ["yep go for it", "That's right, carry on.", "sounds good to me", "sure, why not then", "No objections, do it", "absolutely, that's the one"]
    - names: ["no", "reject"]
      description: "Disagreeing or refusing"
      texts: ["nah I don't think so", "Definitely not, thank you.", "that's not for me", "I'd rather you didn't", "yeah, no, leave it", "Nope, don't do that"]
    - names: ["unsure", "don't know"]
      description: "Cannot decide or answer"
      texts: ["hmm hard to say really", "I haven't the faintest idea", "could go either way", "Maybe? I'm torn on it.", "no clue to be honest", "I can't remember offhand"]
    - names: ["repeat", "say it again"]
      description: "Wants to hear it again"
      texts: ["sorry, didn't catch that", "One more time please?", "what was that last bit", "Could you read the number out again?", "come again, a truck went past", "I missed what you just said"]
    - names: ["wait", "hold on"]
      description: "Needs a moment"
      texts: ["gimme a sec, finding my glasses", "Bear with me a minute", "hang on, someone's at the door", "Don't go, I'm just fetching the letter.", "one moment while I check", "brb, kettle's boiling over"]
    - names: ["start over", "restart"]
      description: "Begin from the beginning"
      texts: ["scrap all that, from the top", "Can we begin again?", "wipe my answers and go back to the first question", "Let's take it from scratch.", "reset this whole thing", "I've made a mess, clean slate please"]
    - names: ["correction", "fix my answer"]
      description: "Changing one earlier detail"
      texts: ["I meant Tuesday, not Thursday", "Actually make that three people", "oops it's 15 not 50", "Keep the rest, but the surname has two Ls.", "typo, should be flat B", "sorry, the blue one rather than red"]
    - names: ["skip", "next question"]
      description: "Passing over this step"
      texts: ["I'd prefer to leave that one blank", "Move on to the next", "can I answer that later", "Pass on this one.", "doesn't apply, what's after it", "let's jump past this bit"]
  none: ["Bananas are rich in potassium", "what's your refund policy", "My cat is on the keyboard", "I need a flight to Rome"]
- name: "executive_assistant"
  questions: ["What is the boss asking for?", "Which task is being delegated?", "Categorise this request to an assistant."]
  labels:
    - names: ["arrange travel", "book a trip"]
      description: "Flights, trains and hotels"
      texts: ["I need to be in Zurich by Tuesday noon", "get me a room near the venue for two nights", "Find an earlier way home on Friday", "sort flights for the Asia tour", "Train rather than plane this time please.", "have a car waiting when I land"]
    - names: ["manage calendar", "schedule meeting"]
      description: "Arranging the diary"
      texts: ["Find an hour with the CFO this week", "clear my afternoon for me", "Move the board prep to Monday.", "block out mornings for deep work", "Squeeze the auditors in somewhere", "no travel needed, just put a call with Tokyo in the diary"]
    - names: ["file expenses", "submit receipts"]
      description: "Handling spending claims"
      texts: ["pile of receipts on my desk, can you deal", "Put last night's dinner through", "reconcile my corporate card for May", "Claim back the taxis from the Berlin trip.", "code the hotel bill to the client", "finance is chasing my expense report"]
    - names: ["draft a message", "write a letter"]
      description: "Composing correspondence"
      texts: ["Write a polite no to the conference people", "put together a note to all staff about the move", "I need a few warm lines for a retiring colleague", "reply for me, say we're interested", "Draft a follow-up to the investor.", "word an apology to the client"]
    - names: ["prepare briefing", "background research"]
      description: "Gathering information ahead of time"
      texts: ["Who am I meeting at 3 and what do they care about?", "one pager on that company before lunch", "Pull together what we know about their new CEO", "get me up to speed on the merger", "I need key facts for the panel.", "dig up their last three annual results"]
    - names: ["buy a gift", "send flowers"]
      description: "Choosing presents"
      texts: ["It's my anniversary tomorrow, find something nice", "send a hamper to the team in Leeds", "Get a bouquet to her in hospital.", "pick out something for the host, under 100", "Order a good whisky for the chairman's birthday", "don't just write a card, get him a proper present"]
    - names: ["screen calls", "hold interruptions"]
      description: "Keeping people away"
      texts: ["Nobody gets through until four", "if that recruiter rings, I'm out", "Only put my daughter through.", "take messages this morning", "Keep everyone away from my door", "no interruptions unless the building's on fire"]
  none: ["Great work this year", "how was your weekend", "I think it's going to rain", "The lift is making odd noises"]
- name: "writing_assistant"
  questions: ["What should be done with the text?", "Pick the writing operation.", "Which editing task is requested?"]
  labels:
    - names: ["summarise", "give the gist"]
      description: "Reduce to the main points"
      texts: ["tl;dr of this thread please", "What are the three key takeaways?", "boil this report down for my boss", "I haven't time to read it, what's it say", "Give me an abstract.", "sum up the chapter in a line"]
    - names: ["proofread", "fix grammar"]
      description: "Correct errors only"
      texts: ["any typos in this?", "Check my commas please", "don't reword it, just catch mistakes", "Is the spelling all right here?", "english is not my first language, correct the errors", "fix the tenses in my essay"]
    - names: ["change tone", "adjust style"]
      description: "Make it sound different"
      texts: ["this sounds too angry, soften it", "Make it more formal", "can it be friendlier and less stiff", "Same content, but I want to sound confident.", "less corporate, more human", "make it playful for instagram"]
    - names: ["expand", "make longer"]
      description: "Add more material"
      texts: ["I need 300 more words", "Flesh out the second paragraph", "turn these bullets into full prose with examples", "It's too thin, add detail.", "stretch this to two pages", "elaborate on the last point"]
    - names: ["brainstorm", "generate ideas"]
      description: "Come up with options"
      texts: ["ten names for a dog bakery", "What could I write about this week?", "throw some plot twists at me", "Don't write it yet, just give me angles", "need slogan options for a bike shop", "Any themes for a graduation speech?"]
    - names: ["outline", "structure"]
      description: "Plan the sections"
      texts: ["How should I organise this dissertation?", "give me the headings for a grant proposal", "Map out the chapters for me", "skeleton for a five minute talk", "What order should my arguments go in?", "just a table of contents for now"]
    - names: ["format citations", "references"]
      description: "Cite sources properly"
      texts: ["put these in APA", "How do I cite a podcast?", "turn my footnotes into Harvard style", "Build the bibliography from these links.", "is et al right for three authors", "need MLA for this book"]
    - names: ["simplify", "plain language"]
      description: "Make it easier to understand"
      texts: ["rewrite so a ten year old gets it", "Too much jargon, strip it out", "keep the length but use easy words", "Put this legalese in everyday English.", "my gran needs to follow this", "lower the reading level"]
  none: ["How many people live in Canada?", "my printer's jammed again", "Do you enjoy poetry?", "book me a taxi"]
- name: "photo_editor"
  questions: ["Which edit does the user want?", "Choose the image tool.", "Map the request to a command."]
  labels:
    - names: ["crop", "trim the frame"]
      description: "Cut the picture down"
      texts: ["make it square for my profile", "Lose the empty space on the left", "just head and shoulders please", "Cut it to 16:9.", "tighter around the dog", "chop off the bottom third"]
    - names: ["remove background", "cut out subject"]
      description: "Isolate the subject"
      texts: ["I want only the shoe, on transparent", "Get rid of everything behind me", "put the product on plain white", "Make a sticker from the cat.", "isolate her from the scenery", "knock out the backdrop"]
    - names: ["erase object", "remove a thing"]
      description: "Delete something in the scene"
      texts: ["take my ex out of this", "That bin ruins the shot", "get rid of the power lines", "Keep the background, just lose the photobomber.", "paint out the logo on his cap", "can the tourists vanish"]
    - names: ["brighten", "fix exposure"]
      description: "Make it lighter"
      texts: ["way too dark, can't see faces", "Lift the shadows a bit", "it's underexposed, help me", "Make it look less dim.", "shot at dusk and came out murky", "needs more light overall"]
    - names: ["sharpen", "unblur"]
      description: "Make it crisper"
      texts: ["it's a bit fuzzy", "My hand shook, can you rescue it?", "make the text on the sign readable, it's out of focus", "Bring out the fine detail.", "bright enough but soft", "crisp up the edges"]
    - names: ["rotate", "straighten"]
      description: "Turn or level the picture"
      texts: ["it came out sideways", "The horizon is wonky", "turn it 90 degrees left", "This scan is upside down.", "tower looks like it's leaning, level it", "tilt it clockwise a touch"]
    - names: ["add text", "caption"]
      description: "Put words on the picture"
      texts: ["write Happy Birthday across the top", "Stick my shop name in the corner", "meme it with \"monday again\"", "Put the date underneath in white.", "label each person with their role", "overlay the price in bold"]
    - names: ["black and white", "monochrome"]
      description: "Remove the colour"
      texts: ["make it greyscale please", "Drain all the colour out", "I want it like an old noir film", "Saturation to zero, thanks.", "b&w version for the newspaper", "only shades of grey"]
  none: ["Which camera should I buy?", "where was this taken", "How much is the pro plan?", "that was such a fun holiday"]
- name: "spreadsheet_helper"
  questions: ["What does the user want to do in the sheet?", "Pick the spreadsheet operation.", "Which feature answers this?"]
  labels:
    - names: ["sort", "order rows"]
      description: "Arrange rows in order"
      texts: ["biggest sales at the top", "Put the names A to Z", "oldest date first please", "Don't hide any, just rank them by score.", "arrange by region then price", "flip it so the cheapest comes first"]
    - names: ["filter", "show only some rows"]
      description: "Hide rows that do not match"
      texts: ["only the ones from Texas", "Hide anything already paid", "just show me March", "I want to see rows above 500 and nothing else.", "narrow it to open tickets", "leave the order, but display only my tasks"]
    - names: ["chart", "make a graph"]
      description: "Visualise data"
      texts: ["plot revenue over time", "I'd like a pie of spending", "Can I see this as bars?", "scatter height against weight", "Draw a trend line for the slides.", "visualise the monthly numbers"]
    - names: ["remove duplicates", "dedupe"]
      description: "Drop repeated entries"
      texts: ["same customer appears three times", "Keep one row per email", "get rid of the repeats", "I pasted the list twice by accident.", "unique values only please", "lots of identical lines, clean them out"]
    - names: ["lookup", "match across sheets"]
      description: "Fetch values from another table"
      texts: ["pull each price from the other tab by SKU", "Find the manager for every employee ID", "my vlookup needs to grab column D", "Bring in phone numbers from sheet 2 where names match.", "join these two lists on order number", "given a code, return its description"]
    - names: ["total", "add up"]
      description: "Sum numbers"
      texts: ["what does column C come to", "Put the grand sum at the bottom", "how much did we spend altogether", "Add all the hours together.", "tally up the amounts", "I don't need an average, just the whole lot combined"]
    - names: ["highlight cells", "conditional formatting"]
      description: "Colour cells by rule"
      texts: ["turn overdue ones red", "Shade anything below zero", "green if target met, amber if close", "Don't delete the repeats, just colour them.", "make the top ten stand out", "heat map on these scores"]
    - names: ["protect sheet", "lock cells"]
      description: "Prevent edits"
      texts: ["people keep overwriting my formulas", "Make the header read only", "only I should be able to change column F", "Put a password on this tab.", "stop anyone messing with the rates", "let them type in the yellow boxes and nowhere else"]
  none: ["Who invented the spreadsheet?", "my mouse is double clicking", "Write a poem about Mondays", "is it lunchtime yet"]
- name: "cooking_helper"
  questions: ["What does the cook need?", "Classify this kitchen question.", "Pick the kind of cooking help"]
  labels:
    - names: ["substitution", "swap an ingredient"]
      description: "Replacing something"
      texts: ["no buttermilk, what else works", "Can I use honey instead of sugar?", "out of eggs and the batter's half made", "What stands in for fish sauce?", "would yoghurt do in place of cream", "only have plain flour, not self raising"]
    - names: ["meal idea", "what to cook"]
      description: "Suggestions for a dish"
      texts: ["I've got leeks, rice and a tin of tuna", "Something quick for four tonight?", "bored of pasta, inspire me", "What should I make for a first date?", "need a dessert for a picnic", "dinner ideas for fussy kids"]
    - names: ["cooking time", "how long and how hot"]
      description: "Duration and temperature"
      texts: ["how many minutes for a soft egg", "What do I set the oven to for a 2kg chicken?", "salmon in the air fryer, how long", "When do the brownies come out?", "hours on low for brisket", "What temp for roast potatoes?"]
    - names: ["food safety", "is it still good"]
      description: "Whether it is safe to eat"
      texts: ["rice sat out overnight, ok to eat?", "Mince is two days past the date", "can I refreeze thawed prawns", "There's a spot of mould on the cheese.", "tastes fine but the tin was bulging", "will week old soup make me ill"]
    - names: ["rescue a dish", "fix a mistake"]
      description: "Something went wrong"
      texts: ["way too much salt in the stew", "My mayo split, help", "gravy's gone all lumpy", "The curry is so hot nobody can eat it.", "cake sank in the middle, can I save it", "sauce won't thicken at all"]
    - names: ["scale recipe", "adjust servings"]
      description: "Changing quantities"
      texts: ["it serves 4 and I have 11 coming", "Halve this for me", "amounts for just one person?", "I need triple the batch.", "my tin is 10 inch not 8, how much more batter", "make it feed thirty"]
    - names: ["drink pairing", "what to drink with it"]
      description: "Matching a beverage"
      texts: ["red or white with duck?", "Which beer suits tacos?", "something non alcoholic to go with sushi", "What do I pour alongside blue cheese?", "menu's sorted, just need a bottle to match", "best wine for lasagne"]
  none: ["Where's the nearest supermarket?", "my dishwasher is leaking", "Who won that baking show?", "how do I get oil out of a shirt"]
- name: "language_tutor"
  questions: ["What does the learner want?", "Tag the student's request.", "Which tutoring mode fits?"]
  labels:
    - names: ["word meaning", "definition"]
      description: "What a word or phrase means"
      texts: ["what does \"sobremesa\" mean", "I keep seeing \"doch\", what is it?", "Define \"ubiquitous\" for me", "what does it mean to spill the beans", "Never met the word \"flâner\" before.", "I can say it fine but don't know what it means"]
    - names: ["pronunciation", "how to say it"]
      description: "How something sounds"
      texts: ["is the h silent in \"hôtel\"", "I can't roll my r's", "Where does the stress go in \"photographer\"?", "do \"ship\" and \"sheep\" sound different", "How do you pronounce \"Eichhörnchen\"?", "my tones are all over the place"]
    - names: ["grammar rule", "explain grammar"]
      description: "How the language works"
      texts: ["when do I use the subjunctive", "Why is it \"dem\" and not \"den\" here?", "ser vs estar, I'm lost", "Where does the verb go in a subordinate clause?", "explain the present perfect", "do adjectives agree in the plural"]
    - names: ["conversation practice", "role play"]
      description: "Practising by chatting"
      texts: ["pretend you're a waiter and I'll order", "Let's just chat in Italian", "act as a job interviewer in German", "No drills today, I want to talk.", "you be the shopkeeper", "can we do a pretend phone call"]
    - names: ["quiz me", "test me"]
      description: "Being tested"
      texts: ["give me ten questions on food words", "Drill me on irregular verbs", "flashcards from yesterday please", "See how much I remember.", "fill in the blank exercises pls", "I want a mock exam"]
    - names: ["check my writing", "correct my sentence"]
      description: "Feedback on the learner's own text"
      texts: ["Is \"je suis allé au plage\" right?", "mark my paragraph please", "I wrote a postcard, any mistakes?", "does my email sound natural", "Here's my homework, fix what's off.", "did I get this sentence correct"]
    - names: ["study plan", "learning schedule"]
      description: "Organising study"
      texts: ["I have 3 months to reach B1", "What should I do with 15 minutes a day?", "build me a weekly routine", "Where should a total beginner start?", "exam's in June, how do I pace it", "map out my next six weeks"]
  none: ["How do I cancel premium?", "cheap flights to Lisbon?", "The app icon is cute", "what's 12 times 14"]
