# Model-written and model-labelled.
- name: "payroll_software"
  questions: ["What is the employer trying to do?", "Route this payroll product question.", "Choose the payroll task"]
  labels:
    - names: ["add employee", "onboard a new hire"]
      description: "Putting someone on the payroll"
      texts: ["We have a barista starting on Monday and I can't see where to enter her details.", "new guy needs to be in before friday's run", "What information do I need from a first-time worker?", "He isn't a contractor, he's joining as proper staff", "took on two apprentices, how do I set them up", "my niece starts with us next week"]
    - names: ["terminate employee", "final pay"]
      description: "Processing someone who is leaving"
      texts: ["Our driver's last shift was yesterday and he has four unused vacation days.", "had to let someone go, what do I click", "How do I take a retiree off the books?", "need to include severance in her last cheque", "She quit without notice, how do I close her out?", "remove a leaver but keep his history"]
    - names: ["correct a pay run", "fix an error"]
      description: "Undoing or adjusting a submitted run"
      texts: ["I typed 400 hours instead of 40 and already hit submit", "Can last Friday's be reversed?", "overpaid two people by accident", "Dear support, we approved June with the old rates and need to put it right.", "missed someone's overtime in the one that just went out", "wrong dates on the batch I sent, help"]
    - names: ["bonus", "one-off payment"]
      description: "Paying something extra"
      texts: ["want to give everyone 200 for christmas", "How do I pay commission outside the normal cycle?", "Not a raise, just a single thank-you amount", "sales hit target so there's a reward to send", "Can I gross up a prize so she nets 500?", "need to add a signing bonus"]
    - names: ["year-end forms", "annual statements"]
      description: "Yearly tax documents for staff"
      texts: ["When do the W-2s go out?", "staff are asking for their P60s", "Do you file the January paperwork for us or is that on me?", "a former worker needs last year's earnings summary", "How do I close the tax year?", "where do I print everyone's annual totals for their returns"]
    - names: ["garnishment", "court-ordered deduction"]
      description: "Withholding under a legal order"
      texts: ["Got a letter telling us to hold back child support from one of the cooks.", "court says 15% of his wages go to a creditor", "How do I set up an attachment of earnings?", "the levy on her pay has been lifted", "Two orders for the same person, which comes first?", "a judge wants part of his cheque sent elsewhere"]
    - names: ["pay schedule", "change frequency"]
      description: "How often staff are paid"
      texts: ["We'd like to go from weekly to monthly.", "can payday be the 25th from now on", "Put the kitchen on fortnightly and leave the office alone", "what if the usual day lands on a holiday", "I want two cycles, one for hourly and one for salaried.", "switch us to every other thursday"]
  none: ["What should I name my bakery?", "your webinar was fun", "I need a loan for a new oven", "how do I write a job advert"]
- name: "print_shop"
  questions: ["What does the print customer want?", "Sort this message to the print shop.", "Pick the job stage"]
  labels:
    - names: ["request a quote", "price estimate"]
      description: "Asking what a job would cost"
      texts: ["How much for 500 flyers, double sided?", "ballpark on a six foot banner", "Could you price up 80 booklets in both matte and gloss for comparison?", "not ordering yet, just need a figure", "what would 1000 business cards run me", "Please send an estimate for foil invitations."]
    - names: ["file setup", "artwork requirements"]
      description: "How to prepare the artwork"
      texts: ["how much bleed do you need", "Is a PNG okay or must it be PDF?", "my design is in RGB, problem?", "Do you have a template for a trifold?", "will 150 dpi look alright at that size", "Should I outline the fonts first?"]
    - names: ["approve proof", "go ahead and print"]
      description: "Signing off the sample"
      texts: ["Looks perfect, run it", "checked every page, all good", "We have reviewed the mock-up and are happy for you to proceed.", "no changes, fire away", "second version is the one, thumbs up", "proof approved, thanks a lot"]
    - names: ["reorder", "repeat job"]
      description: "The same job again"
      texts: ["same as last time please", "We've run out of the menus you did in March.", "another 250 of my cards, nothing changed", "Do you still have our letterhead on file? We need more.", "repeat the sticker job", "could you do a second batch of those posters"]
    - names: ["rush job", "speed it up"]
      description: "Needing it sooner"
      texts: ["event moved to tomorrow, can you finish tonight", "I'll pay extra to jump the queue", "Any way to have them by noon rather than Friday?", "funeral is in the morning and I'm desperate", "Do you do same day?", "don't change anything, I just need it faster"]
    - names: ["misprint", "quality complaint"]
      description: "The finished job is faulty"
      texts: ["our red came out orange", "Half of them are trimmed through the text.", "pages 7 and 8 are upside down", "The proof was fine but the real ones have streaks all over.", "ink rubs off on your fingers", "binding fell apart on first opening"]
  none: ["My home inkjet won't connect", "do you sell stamps", "Who painted the mural outside?", "I'm looking for Saturday work"]
- name: "self_storage"
  questions: ["What does the storage customer need?", "Route this to the site manager.", "Which storage request is it?"]
  labels:
    - names: ["size advice", "which unit"]
      description: "Choosing how much space"
      texts: ["Would a two bed flat fit in a 10 by 10?", "just a bike and twelve boxes, how small can I go", "I have no idea how much room a sofa and a piano take up.", "is a locker enough for student stuff", "What do I need for a whole house?", "will a kayak go in the 50 square foot"]
    - names: ["gate code", "can't get in"]
      description: "Trouble entering"
      texts: ["keypad says denied and I'm sat outside in a van", "Forgot my PIN for the barrier", "lost the key to my padlock", "I'm fully paid up but the shutter won't open for me.", "the app isn't unlocking the door", "lift won't take me to my floor"]
    - names: ["move out", "vacate unit"]
      description: "Ending the rental"
      texts: ["I'll have it empty by Sunday", "don't need the space any more", "Please accept this as notice on number 214.", "swept it and took my lock off", "We've finally got the house so we're collecting everything.", "not swapping units, leaving altogether"]
    - names: ["overdue account", "lien notice"]
      description: "Behind on payments"
      texts: ["got a letter saying you'll auction my things", "I'm two months behind, what do I owe", "Please don't sell my mum's furniture, I can pay Friday.", "can you drop the late fee", "How long before arrears become serious?", "card bounced and now I'm in default"]
    - names: ["damage or theft", "report a loss"]
      description: "Stored goods were harmed or taken"
      texts: ["everything's damp and mouldy", "My lock was cut and the tools are gone.", "mice have been through the boxes", "Water came through the roof onto my books.", "someone's been in there, TV is missing", "I opened up today to find the mattress ruined"]
    - names: ["prohibited items", "what can be stored"]
      description: "What is allowed inside"
      texts: ["can I keep a gas bottle in there", "Is a motorbike OK if the tank is drained?", "are tins of food allowed", "I have some leftover paint and fireworks, any problem?", "It'll fit, I just wonder whether ammunition is permitted", "anything I'm not supposed to put in?"]
  none: ["Can you recommend a divorce lawyer?", "I saw that auction show on telly", "is the ring road closed", "My phone storage is full"]
- name: "card_terminal_support"
  questions: ["What is the shopkeeper's till problem?", "Classify this point of sale ticket.", "Pick the merchant help topic"]
  labels:
    - names: ["reader offline", "terminal not connecting"]
      description: "The terminal cannot connect"
      texts: ["it says no network and I've a queue out the door", "Reader won't pair with the tablet", "stuck on connecting since we opened", "Since the new router went in we can only take cash.", "bluetooth keeps dropping between sales", "It powers on fine but can't reach you"]
    - names: ["receipt printer", "paper problem"]
      description: "Receipts do not print well"
      texts: ["slips are coming out blank", "Which way round does the roll go?", "cutter jams every third customer", "Payments go through but nothing prints.", "kitchen tickets are too faint to read", "it spits out a metre of gibberish"]
    - names: ["edit catalogue", "change items and prices"]
      description: "Updating what is sold"
      texts: ["latte's going up to 3.80, where do I change it", "Add a button for the soup of the day", "take the summer range off the screen", "How do I offer oat milk as an extra?", "need to load 300 new barcodes", "I'd like to group the wines together"]
    - names: ["void a sale", "reverse a transaction"]
      description: "Undoing a customer's payment"
      texts: ["rang up 90 instead of 9", "Customer brought the jumper back, how do I give her the money?", "charged the same man twice", "I put it on the wrong table and they've paid.", "cancel the last transaction", "can I give back only part of it"]
    - names: ["sales report", "end of day totals"]
      description: "Seeing the takings"
      texts: ["what did we take yesterday", "How do I cash up tonight?", "accountant wants the quarter broken down by category", "Which item sold best in May?", "need the Z read", "I'd like to compare both shops week by week."]
    - names: ["staff logins", "employee permissions"]
      description: "Controlling who can use the till"
      texts: ["new waiter needs his own PIN", "Only managers should be able to give discounts", "lock out the girl who left", "I don't want Saturday staff seeing the totals.", "make my deputy a supervisor", "can each cashier have a separate sign in"]
  none: ["What's a good name for a cafe?", "the shop next door is closing", "My awning is torn", "where do I buy wholesale flour"]
- name: "translation_bureau"
  questions: ["Which language service is wanted?", "Assign this job to a team.", "What is the client ordering?"]
  labels:
    - names: ["certified translation", "official documents"]
      description: "Sworn translation for authorities"
      texts: ["The embassy wants my birth record in English with a stamp.", "need my diploma done so the university will accept it", "Does your version come with a signed declaration for court?", "police clearance from Brazil for my visa file", "sworn copy of a divorce decree please", "Immigration rejected the one I did myself."]
    - names: ["interpreting", "live interpreter"]
      description: "Spoken translation in real time"
      texts: ["someone who speaks Somali for a hospital visit on Tuesday", "We have Japanese guests touring the plant and can't talk to them", "two booths for a conference, French and Arabic", "Nothing written, I need a person on the call.", "can somebody come to the parents' evening and relay in Polish", "Mandarin speaker needed at a deposition"]
    - names: ["subtitling", "video captions"]
      description: "Text on video"
      texts: ["12 training clips need Spanish along the bottom", "Can you deliver SRT files?", "my short film is going to a festival in Italy, no dubbing", "Timed text for a YouTube series, please.", "burn German captions into this advert", "viewers abroad want to read along with our videos"]
    - names: ["transcription", "audio to text"]
      description: "Writing down a recording"
      texts: ["six hours of interviews to type up", "Same language, I just need it written down", "turn this voicemail into a document", "Verbatim please, with the ums left in.", "focus group tapes, mark who's speaking", "could you type out my grandmother's cassettes"]
    - names: ["software localisation", "app translation"]
      description: "Adapting an app or site"
      texts: ["we've 4000 UI strings in JSON", "Launching our game in Korea, menus and all", "can you work from .po files", "The checkout has to feel native in five markets, including dates and currency.", "need the app in right to left languages", "localise our dashboard for Mexico"]
    - names: ["voice-over", "dubbing"]
      description: "Recording speech in another language"
      texts: ["warm female narrator in Dutch for a 2 minute spot", "We want the cartoon characters to speak Hindi", "record our phone menu in Welsh", "Not subtitles, we want new audio.", "lip synced Portuguese track", "someone to read the museum guide aloud in Italian"]
  none: ["How long does it take to learn Greek?", "my invoice address changed", "What's the hardest language?", "I'm selling office chairs"]
- name: "security_monitoring"
  questions: ["What is the alarm customer calling about?", "Tag this call to the monitoring centre.", "Choose the call type"]
  labels:
    - names: ["break-in", "intruder"]
      description: "Someone is breaking in"
      texts: ["there's a man in my garden trying the back door", "Glass just smashed downstairs and we're hiding", "camera shows two people inside the shop right now", "This is not a test, send someone.", "came home and the door's been forced", "I can hear footsteps and I live alone"]
    - names: ["false alarm", "cancel dispatch"]
      description: "It went off by accident"
      texts: ["sorry that was just me, too slow with the code", "The cat set it off", "no burglar, only burnt toast", "Please stand the police down, it was our cleaner.", "balloon drifted past the sensor, all fine", "ignore that, my dad opened the patio"]
    - names: ["low battery", "device beeping"]
      description: "A device needs power"
      texts: ["hall sensor chirps every minute", "Panel shows a little empty cell icon", "what size goes in the door contact", "It's not the siren, just a beep all night about power.", "backup pack needs replacing it says", "key fob is nearly flat"]
    - names: ["update contacts", "keyholder list"]
      description: "Changing who is called"
      texts: ["take my ex off the call list", "Ring my daughter first from now on", "I have a new mobile number", "Our neighbour has agreed to be the second keyholder.", "the old manager left, phone the new one instead", "add my brother as backup"]
    - names: ["away notice", "holiday watch"]
      description: "Telling them the place will be empty"
      texts: ["we're in Spain until the 18th", "The office will be shut over Christmas, nobody should be in", "house is empty for three weeks fyi", "Going into hospital Monday so no one's home.", "any movement next week isn't us", "letting you know we're off travelling"]
    - names: ["add equipment", "expand system"]
      description: "Wanting more devices"
      texts: ["I'd like a camera over the garage", "can you cover the new extension too", "How much for a flood sensor?", "want a panic button for my mother", "Two more window contacts, please.", "thinking about a video doorbell"]
  none: ["Is this a safe area to buy in?", "my car insurance is due", "Your sticker has faded", "what's a good guard dog breed"]
- name: "funeral_home"
  questions: ["What does the family need?", "Direct this message at the funeral home.", "Select the enquiry"]
  labels:
    - names: ["report a death", "collect the deceased"]
      description: "Someone has just died"
      texts: ["Mum passed an hour ago at home and the doctor has been", "the hospice told us to ring you", "Can you come for my husband tonight?", "Dad's at the hospital mortuary and we'd like him in your care.", "she's just gone and I don't know what to do", "The coroner has released my brother."]
    - names: ["plan the service", "ceremony details"]
      description: "Arranging the ceremony"
      texts: ["he wanted jazz and no hymns", "Could the grandchildren do a reading?", "we'd like a celebrant rather than a priest", "Is Friday at eleven possible for the chapel?", "can we show photos on a screen", "Six of us would like to carry her in."]
    - names: ["prepaid plan", "plan ahead"]
      description: "Arranging one's own funeral in advance"
      texts: ["I'm perfectly well but want mine sorted", "don't want the kids to have to decide anything when I go", "Can I lock in today's price for later?", "Nobody has died, I'm just getting organised.", "my wife and I want to record our wishes", "how do pay in advance schemes work"]
    - names: ["viewing", "visit the deceased"]
      description: "Seeing the person before the funeral"
      texts: ["can I sit with him for a while", "My sister lands Tuesday and wants to see her one last time", "is the chapel of rest open evenings", "We'd like to say goodbye privately beforehand.", "may I bring the children to see grandad", "will the lid be open when we come by"]
    - names: ["ashes", "cremated remains"]
      description: "Matters concerning ashes"
      texts: ["when can we bring her home after the cremation", "Could they be divided between three urns?", "are we allowed to scatter at sea", "I'd like a little put in a pendant.", "what do I need to fly with the urn", "you've been keeping dad's ashes since May"]
    - names: ["headstone", "memorial"]
      description: "A permanent marker"
      texts: ["how soon can the stone go up", "We'd like her name added beneath his", "granite or slate for the grave", "The lettering has worn away.", "looking for a plaque for a bench", "how many words fit in the inscription"]
  none: ["Do I need probate for a small estate?", "your hearse is blocking my drive", "I'm a florist new to the area", "what time is it there"]
- name: "coworking"
  questions: ["What does the member want from the space?", "Classify the coworking request.", "Pick the community desk task"]
  labels:
    - names: ["book meeting room", "reserve a room"]
      description: "Reserving a room by the hour"
      texts: ["need somewhere for 6 with a screen at two", "Is the boardroom free Thursday morning?", "client's coming and we need a door that shuts for an hour", "Hold the small one for my interview please.", "grab me a booth 3 till 4", "not a desk, just a place for one call"]
    - names: ["day pass", "drop in"]
      description: "Working there for a day"
      texts: ["in town tomorrow and need somewhere to sit with my laptop", "Can I come just for the afternoon?", "my home internet's down, room for one today?", "No membership thanks, only Friday.", "how much for a single visit", "passing through, can I walk in"]
    - names: ["private office", "team suite"]
      description: "Renting a dedicated office"
      texts: ["we've grown to eight and want our own four walls", "Any lockable suites from January?", "done with hot desking, need a permanent room", "What's the monthly rate for a four person studio?", "looking for a year's lease for my startup", "We'd like a space with our name on the door."]
    - names: ["mail handling", "business address"]
      description: "Post and registered address"
      texts: ["has anything come for me", "Can I register my company at your address?", "please forward my letters while I'm away", "Could you scan that envelope from the tax office?", "expecting a courier, will you sign", "I only want somewhere for post to go"]
    - names: ["host an event", "run a workshop"]
      description: "Holding a public gathering"
      texts: ["I run a design meetup, 50 people, could we use the lounge", "We'd like to throw our launch party there", "can I give a lunchtime talk to other members", "Is the roof available for an evening panel?", "planning a weekend hackathon", "want to put on a yoga morning for everyone"]
    - names: ["member complaint", "disruptive neighbour"]
      description: "Another member is a nuisance"
      texts: ["guy next to me takes every call on speaker", "Someone keeps eating my lunch", "that team spreads over ten desks and pays for four", "A member's dog growls at me.", "she's been camped in the booth all day", "the sales lot ring a gong every hour"]
  none: ["Should I go freelance?", "what a rainy morning", "Who makes your chairs?", "my code won't compile"]
- name: "water_company"
  questions: ["What is the water customer reporting?", "Route this call to the water utility.", "Choose the issue"]
  labels:
    - names: ["no water", "supply interruption"]
      description: "Nothing comes from the taps"
      texts: ["turned the tap and it just coughs", "We've been dry since six this morning", "not a drop in the whole building", "It isn't weak, there's none at all.", "when is the supply coming back", "can't flush or fill the kettle, neighbours same"]
    - names: ["low pressure", "weak flow"]
      description: "The flow is feeble"
      texts: ["shower's only a dribble", "Takes forty minutes to fill the bath", "upstairs taps barely run in the evening", "It's on, but so weak the boiler won't fire.", "pressure has halved since the roadworks", "hose hardly reaches the flowerbed now"]
    - names: ["water quality", "taste or colour"]
      description: "It looks, smells or tastes wrong"
      texts: ["it's coming out brown", "Tastes like a swimming pool", "cloudy with little black bits", "Is it safe for the baby's bottle? It smells of petrol.", "my whites came out of the wash orange", "there's an oily film on my tea"]
    - names: ["street leak", "burst main"]
      description: "Water escaping outdoors"
      texts: ["fountain coming out of the pavement", "A stream has been running down our road for days", "ground by the stopcock is always soaking", "Clean water is bubbling up through the tarmac.", "hydrant's gushing on the corner", "our taps are fine but the lane is awash from a pipe"]
    - names: ["sewer problem", "sewage backup"]
      description: "Waste water trouble"
      texts: ["manhole overflowing with toilet paper", "Foul stuff is coming up in the shower tray", "whole street stinks of drains", "Raw waste is spilling into the brook.", "everyone's loos are backing up", "garden's covered in sewage"]
    - names: ["install a meter", "get metered"]
      description: "Having a meter fitted"
      texts: ["I live alone, would I save paying for what I use", "Please come and fit one", "want to come off the flat rate", "Can a top floor flat have its own meter?", "how do I switch to measured charges", "is it free to get one put in"]
    - names: ["hosepipe ban", "usage restrictions"]
      description: "Limits during drought"
      texts: ["can I still wash the car", "Am I allowed to fill the paddling pool?", "are new lawns exempt", "When do the drought rules end?", "is a watering can ok", "What's the fine for using a sprinkler?"]
  none: ["How much should I drink a day?", "my electricity is off", "Can we fish at the reservoir?", "which bottled brand is best"]
