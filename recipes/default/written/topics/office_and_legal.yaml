# Model-written and model-labelled.
- name: "contract_clauses"
  questions: ["What kind of clause is this?", "Give the provision a heading.", "Which part of the agreement is this from?"]
  labels:
    - names: ["confidentiality", "non-disclosure"]
      description: "Keeping information secret"
      texts:
        - "The Recipient shall not reveal the Materials to any third party without prior written consent."
        - "Each side will guard the other's trade secrets as carefully as its own."
        - "Access shall be limited to employees with a need to know."
        - "You agree to keep what you learn here to yourself."
        - "The duty of secrecy does not cover facts already public."
        - "Neither party may divulge the existence of these discussions."
    - names: ["termination", "ending the agreement"]
      description: "How the contract can be brought to an end"
      texts:
        - "Either party may walk away on sixty days' written notice."
        - "This Agreement ceases at once if the Supplier becomes insolvent."
        - "If a material breach is not cured in thirty days, the Customer may cancel."
        - "We may close your account at any time for any reason."
        - "The engagement lapses automatically upon a change of control."
        - "The Tenant may break the lease after the twelfth month."
    - names: ["payment terms", "fees"]
      description: "What is owed and when"
      texts:
        - "Invoices fall due thirty days after receipt."
        - "Overdue sums bear interest at 1.5% a month."
        - "Half is payable on signing and half on delivery."
        - "All amounts are stated in euros and exclude VAT."
        - "The Client shall remit the retainer by wire on the first of each month."
        - "No set-off may be made against sums due."
    - names: ["governing law", "jurisdiction"]
      description: "Which legal system applies"
      texts:
        - "This Deed shall be construed under the statutes of New South Wales."
        - "The courts of Ontario alone shall hear any claim."
        - "Delaware rules apply without regard to conflict principles."
        - "The parties submit to the tribunals of Paris."
        - "Venue lies exclusively in Cook County, Illinois."
        - "The Vienna sales convention is excluded in favour of the Swiss Code."
    - names: ["force majeure", "events beyond control"]
      description: "Excuses for extraordinary events"
      texts:
        - "Neither party is at fault for delay caused by flood, war or epidemic."
        - "Performance is suspended while an act of God continues."
        - "Strikes, riots and embargoes shall extend the delivery date."
        - "The Carrier is excused where an earthquake makes transit impossible."
        - "A party hit by natural disaster shall resume as soon as it can."
        - "Lack of funds is not an unforeseeable and irresistible event."
    - names: ["intellectual property", "ownership of work"]
      description: "Who owns creations"
      texts:
        - "All inventions made during the engagement vest in the Company."
        - "The Author retains copyright in the manuscript."
        - "Nothing here grants any right to use our trademarks."
        - "Deliverables are works made for hire."
        - "The Designer assigns all patents and waives moral rights."
        - "You keep title to the photos you upload."
  none:
    - "Headings are for convenience only and have no effect."
    - "This document may be signed in counterparts."
    - "The Contractor shall carry insurance of two million dollars."
    - "If one provision is invalid, the rest remain in force."
- name: "document_types"
  questions: ["What type of document is this from?", "Identify the paperwork.", "How should this scan be filed?"]
  labels:
    - names: ["invoice", "bill"]
      description: "A demand for payment"
      texts:
        - "No. 20417. 3 x toner at 48.00. Total due 144.00 within 14 days."
        - "Consulting, March, 12 hours. Please remit to the account below."
        - "Subtotal 900, tax 180, balance outstanding 1,080"
        - "Your ref PO-5521. Terms: net 30. Amount payable: $2,310"
        - "Labour and parts for boiler repair, kindly settle by 5 May"
        - "Qty 40, unit price 2.15, line total 86.00, pay by transfer"
    - names: ["resume", "cv"]
      description: "A person's career summary"
      texts:
        - "2019-2023 Shift supervisor, led a team of fourteen"
        - "Skills: Excel, SQL, conversational German, forklift licence"
        - "BSc Nursing, first class. References on request."
        - "Detail-oriented bookkeeper with eight years in retail"
        - "Grew regional sales 30% and mentored five juniors"
        - "Work history: barista, then store manager, then area trainer"
    - names: ["meeting minutes", "meeting record"]
      description: "What a group discussed and decided"
      texts:
        - "Present: chair, treasurer, four members. Apologies: secretary."
        - "The motion was seconded and carried five to two."
        - "Item 3: agreed to defer the roof quote to June."
        - "There being no other business, adjourned at 8:40."
        - "Action: facilities to report back next time."
        - "The previous record was approved without amendment."
    - names: ["user manual", "instructions"]
      description: "How to operate a product"
      texts:
        - "Hold the power button for three seconds until the light blinks."
        - "Insert tab A into slot B as in figure 4."
        - "Descale the unit monthly. Do not immerse the base."
        - "If E3 appears, check that the door is latched."
        - "Turn the dial clockwise to choose a programme."
        - "Remove all packaging before first use and charge fully."
    - names: ["press release", "media announcement"]
      description: "A statement for journalists"
      texts:
        - "FOR IMMEDIATE RELEASE: Norvik today unveiled its lightest e-bike."
        - "We are thrilled to enter this market, said the chief executive."
        - "Embargoed until 9am: charity launches winter appeal"
        - "About Lumo: founded in 2011, Lumo is a leading provider of lighting."
        - "Notes to editors: images and interviews are available."
        - "DENVER, May 2 - Aster Foods is proud to announce a partnership."
    - names: ["job posting", "vacancy notice"]
      description: "Advertises an open position"
      texts:
        - "You will own the roadmap and report to the COO. Apply by Friday."
        - "Wanted: weekend line cook, immediate start, meals included"
        - "The ideal candidate has three years of payroll experience."
        - "We offer 28 days' leave, hybrid working and a pension."
        - "Join our growing team of field engineers!"
        - "Must hold a clean driving licence. Salary 32-36k."
  none:
    - "Dear Gran, camp is fun but the tent leaks."
    - "I leave my piano to my eldest niece."
    - "Whisk the eggs and fold in the flour."
    - "Take one tablet twice daily after meals."
- name: "mail_folders"
  questions: ["Which folder does this email go in?", "Sort the message.", "Where should the mail be filed?"]
  labels:
    - names: ["promotions", "offers", "marketing"]
      description: "Shops trying to sell"
      texts:
        - "48 hours only: 30% off all boots"
        - "We miss you! Here's a code for free delivery"
        - "New season, new colours. Shop the collection"
        - "Members get early access to the winter sale"
        - "Buy one pizza, get another on us tonight"
        - "Last chance to grab your bundle before midnight"
    - names: ["receipts", "purchases"]
      description: "Records of things bought"
      texts:
        - "Thanks for your order. We charged $23.10 to your card."
        - "Payment received for your annual plan"
        - "Here's the summary of Tuesday's ride: 14.80 total"
        - "Order 7731 confirmed: 2 items, paid in full"
        - "You paid 4.50 at Corner Coffee"
        - "Your proof of purchase is attached for your records"
    - names: ["travel", "trips"]
      description: "Flights, hotels and itineraries"
      texts:
        - "Check-in is open for your flight to Oslo"
        - "Your room is ready from 3pm on the 12th"
        - "Gate change: now departing from B22"
        - "Coach 7, seat 41, leaving at 08:15"
        - "Pick up your hire car at terminal 2"
        - "Boarding pass enclosed, bag drop closes at 6"
    - names: ["work", "job", "office"]
      description: "Messages from colleagues and clients"
      texts:
        - "Can you look over the Q3 deck before standup?"
        - "Moving our one-to-one to Thursday, hope that's ok"
        - "The client has comments on the second draft"
        - "Timesheets are due by end of day"
        - "Attaching the revised headcount plan for sign-off"
        - "Who's covering the support rota next week?"
    - names: ["personal", "friends and family"]
      description: "Private correspondence"
      texts:
        - "Mum's doing a roast on Sunday, are you coming?"
        - "Photos of the baby as promised, she has your ears"
        - "It's been ages! How's the new flat?"
        - "Happy birthday old man, pint soon?"
        - "Your uncle is out of hospital and grumbling again"
        - "Thanks for having us, the kids adored the treehouse"
    - names: ["spam", "junk", "scam"]
      description: "Unsolicited fraud"
      texts:
        - "You have been selected to receive 4.5 million from a late diplomat"
        - "Earn $9000 a week from home, no skills needed!!!"
        - "Miracle pill melts fat while you sleep"
        - "Dear beneficiary, send a small release fee today"
        - "CONGRATS you won a lottery you never entered"
        - "Lonely singles near you are waiting, click here"
  none:
    - "Your library books are due back on Monday"
    - "Build 4471 passed on the main branch"
    - "Bin collection moves to Friday this week"
    - "Someone liked your comment on a photo"
- name: "expense_categories"
  questions: ["Which expense category applies?", "Code this claim.", "What was the money spent on?"]
  labels:
    - names: ["meals", "food and dining"]
      description: "Eating and drinking"
      texts:
        - "Sandwich and coffee between client visits, 9.40"
        - "Team pizza on release night, 86.00"
        - "Dinner for two at the airport, tip included"
        - "Breakfast burrito before the early shift"
        - "Sushi with the auditors on Tuesday"
        - "Catered lunch for twelve workshop guests"
    - names: ["transportation", "fares"]
      description: "Getting from place to place"
      texts:
        - "Taxi from the station to the hotel, 22.00"
        - "Return rail ticket to Leeds, off-peak"
        - "142 miles in my own car plus tolls"
        - "Economy flight to Denver and back"
        - "Metro day pass while visiting the branch"
        - "Ride share home after the last bus"
    - names: ["lodging", "accommodation"]
      description: "Somewhere to sleep"
      texts:
        - "Two nights at the Harbour Inn, room only"
        - "Apartment rental for the week of the audit"
        - "Motel after the road was closed, 79.00"
        - "Single room, 3 to 6 May, with city tax"
        - "Guest house near the plant, one night"
        - "Hostel bed during the trade fair"
    - names: ["software", "subscriptions", "licences"]
      description: "Programs and online services"
      texts:
        - "Five seats of the design tool, monthly"
        - "Annual renewal of the password manager"
        - "Video calling app, pro plan, 14.99"
        - "Antivirus key for the front desk PC"
        - "Upgrade to the paid tier of the CRM"
        - "IDE for the new developer, one year"
    - names: ["office supplies", "stationery"]
      description: "Small consumables for the desk"
      texts:
        - "Ten reams of A4 and a stapler"
        - "Whiteboard markers and sticky notes, 12.30"
        - "Black toner for the upstairs printer"
        - "Box of envelopes and some ring binders"
        - "Pens, paper clips and a desk diary"
        - "Laminating pouches and labels for the archive"
    - names: ["training", "professional development"]
      description: "Courses and learning"
      texts:
        - "Two-day first aid course fee, 180.00"
        - "Exam fee for the project management certificate"
        - "Ten evening classes in business Spanish"
        - "Online workshop on using advanced spreadsheets"
        - "Tuition for the forklift refresher day"
        - "Six sessions of public speaking coaching"
  none:
    - "Flowers for a colleague in hospital"
    - "Electricity for the warehouse in March"
    - "Solicitor's fee for reviewing the lease"
    - "Billboard on the ring road, four weeks"
- name: "job_families"
  questions: ["Which job family is this role in?", "What line of work is described?", "Classify the duties."]
  labels:
    - names: ["sales", "business development"]
      description: "Winning customers"
      texts:
        - "Carry a quarterly quota and close mid-market deals."
        - "Cold call fifty prospects a day and book demos."
        - "Grow a territory of dealerships, with uncapped commission."
        - "Negotiate renewals and upsell existing accounts."
        - "Turn leads into signed contracts for our software."
        - "Pitch to buyers at trade shows and keep the pipeline full."
    - names: ["accounting", "finance"]
      description: "Keeping the books"
      texts:
        - "Own month-end close and reconcile the ledgers."
        - "Prepare VAT returns and support the annual audit."
        - "Post accruals and explain variances against budget."
        - "Chase receivables and forecast weekly cash."
        - "Consolidate the statements for six subsidiaries."
        - "Maintain the fixed asset register and depreciation."
    - names: ["healthcare", "clinical care"]
      description: "Looking after patients"
      texts:
        - "Give medication and monitor vital signs on a 20-bed ward."
        - "Draw blood and prepare people for scans."
        - "Plan rehabilitation for people after hip surgery."
        - "Triage arrivals on rotating night shifts."
        - "Dress wounds during home visits to the elderly."
        - "Support mothers through labour and birth."
    - names: ["skilled trades", "manual crafts"]
      description: "Building and repairing by hand"
      texts:
        - "Run conduit and wire panels on new builds."
        - "MIG and TIG weld from drawings."
        - "Hang doors and fit kitchens; own tools required."
        - "Install boilers and trace leaking pipes."
        - "Lay brick and block to line and level."
        - "Service rooftop air conditioning units across town."
    - names: ["human resources", "people operations"]
      description: "Hiring and supporting staff"
      texts:
        - "Screen applicants and schedule interview panels."
        - "Advise managers on grievances and disciplinaries."
        - "Run onboarding and keep personnel files current."
        - "Administer leave, benefits and the annual review cycle."
        - "Recruit engineers; no coding needed yourself."
        - "Design the staff survey and cut turnover."
    - names: ["logistics", "supply chain"]
      description: "Moving and storing goods"
      texts:
        - "Plan routes for a fleet of thirty lorries."
        - "Pick, pack and load pallets for dispatch."
        - "Book container space and clear customs."
        - "Keep stock levels right across three depots."
        - "Track inbound freight and schedule dock slots."
        - "Deliver up to 120 parcels on a daily round."
  none:
    - "Teach phonics to a class of six-year-olds."
    - "Play second violin on a national tour."
    - "Argue appeals before the high court."
    - "Write backend services in Go and review code."
- name: "business_risks"
  questions: ["What kind of risk is this?", "File the entry in the risk register.", "Which exposure does the passage describe?"]
  labels:
    - names: ["regulatory", "legal and compliance"]
      description: "Laws, rules and penalties"
      texts:
        - "New labelling rules could bar our main product from sale."
        - "We may be fined if the authority finds our filings late."
        - "Our licence to operate is up for review next year."
        - "A pending antitrust probe may force changes to our contracts."
        - "Stricter data laws would expose us to penalties."
        - "We cannot be sure every agent obeys anti-bribery statutes."
    - names: ["financial", "credit and currency"]
      description: "Money, debt and rates"
      texts:
        - "A weaker peso would cut the value of our receipts."
        - "Most of our debt floats, so higher rates hurt."
        - "We may be unable to refinance the notes due in May."
        - "Several large borrowers could default at once."
        - "Cash on hand covers only five months."
        - "A downgrade would oblige us to post more collateral."
    - names: ["supply", "sourcing"]
      description: "Getting inputs"
      texts:
        - "One factory makes all of our sensors."
        - "Port congestion could leave us without parts for weeks."
        - "There is no second source for the resin."
        - "A cobalt shortage would idle our lines."
        - "Lead times from vendors have stretched to forty weeks."
        - "Our sole packaging provider may stop serving us."
    - names: ["reputational", "brand damage"]
      description: "Public opinion"
      texts:
        - "A viral video could turn shoppers against us."
        - "Our spokesman's conduct may tarnish how we are seen."
        - "Even untrue rumours can spark a boycott."
        - "Bad press would erode decades of goodwill."
        - "Activists may paint the campaign as greenwashing."
        - "Customers might never trust our name again."
    - names: ["talent", "staffing", "key people"]
      description: "Finding and keeping workers"
      texts:
        - "We depend heavily on our founder staying."
        - "Half our machinists retire within five years."
        - "Only one employee understands the billing engine."
        - "We may fail to attract enough qualified nurses."
        - "There is no successor lined up for the chief scientist."
        - "Burnout is pushing senior staff to resign."
    - names: ["competitive", "rivals"]
      description: "Others winning the market"
      texts:
        - "Larger players could undercut our prices."
        - "A startup offers a similar product for free."
        - "Barriers to entry in our niche are low."
        - "Store brands keep taking shelf share from us."
        - "Others may launch a better device before we do."
        - "Two peers have merged and can now outspend us."
  none:
    - "The company was incorporated in 1987."
    - "Our fiscal year ends in September."
    - "We opened a showroom in Lyon."
    - "The board met seven times last year."
- name: "legal_practice"
  questions: ["Which area of law is involved?", "What kind of lawyer is needed?", "Route the enquiry to a practice group."]
  labels:
    - names: ["family law", "divorce and custody"]
      description: "Marriage and children"
      texts:
        - "My ex won't let me see the kids on my weekends."
        - "We're splitting up after 14 years; who keeps the house?"
        - "I want to adopt my stepdaughter."
        - "Is a prenup signed the night before valid?"
        - "He stopped paying maintenance in March."
        - "Can she move abroad with our son without my say?"
    - names: ["employment law", "workplace rights"]
      description: "Workers and employers"
      texts:
        - "I was let go a week after saying I was pregnant."
        - "They haven't paid overtime in a year."
        - "Can my boss cut my hours without notice?"
        - "Is this redundancy package fair for ten years' service?"
        - "I'm called a contractor but treated as staff."
        - "I got demoted for joining the union."
    - names: ["criminal law", "criminal defence"]
      description: "Being accused of an offence"
      texts:
        - "I was arrested for shoplifting and have a hearing Monday."
        - "Police want to interview my brother under caution."
        - "Should I plead guilty to drink driving?"
        - "They searched my car and charged me with possession."
        - "What are the odds of bail for a first assault charge?"
        - "I missed a probation meeting and there's a warrant."
    - names: ["immigration", "visas and citizenship"]
      description: "The right to live in a country"
      texts:
        - "My permit runs out before the renewal is decided."
        - "How long until I can apply for naturalisation?"
        - "I've had a removal order and want to appeal."
        - "Can I sponsor my mother to live here?"
        - "I fled my country and need to claim asylum."
        - "Does time as a student count towards residency?"
    - names: ["wills and estates", "inheritance", "probate"]
      description: "Property after death"
      texts:
        - "Dad died without leaving any instructions."
        - "The executor won't show us the accounts."
        - "I'd like my savings held in trust for the grandchildren after I go."
        - "My aunt changed her beneficiaries days before dying."
        - "Do I have to pay my late mother's debts?"
        - "We found two testaments with different dates."
    - names: ["personal injury", "accident claims"]
      description: "Compensation for being hurt"
      texts:
        - "I slipped on a wet shop floor and broke my wrist."
        - "A van hit my bike and I've been in plaster since."
        - "The neighbour's dog bit my calf; can I sue?"
        - "The insurer offered 2,000 for my whiplash."
        - "A falling sign knocked me unconscious."
        - "A faulty heater left me with burns."
  none:
    - "Someone is selling shirts with my logo."
    - "How do I register a limited company?"
    - "The tax office disputes my deductions."
    - "Where can I park near your office?"
- name: "workplace_survey"
  questions: ["What is the employee commenting on?", "Theme this survey response.", "Which topic does the exit interview raise?"]
  labels:
    - names: ["pay", "compensation"]
      description: "Salary and bonuses"
      texts:
        - "I could earn a fifth more across the street."
        - "No raise in three years while rents soared."
        - "The bonus this year was really generous."
        - "New hires start on more than I make."
        - "Love my team, but it doesn't cover the bills."
        - "The stock grants make a real difference."
    - names: ["management", "leadership"]
      description: "How bosses behave"
      texts:
        - "My supervisor checks every email I send."
        - "She backs us up and gives honest feedback."
        - "The directors change direction every month."
        - "I haven't had a one-to-one since spring."
        - "He plays favourites and everyone knows it."
        - "Our lead listens and admits mistakes."
    - names: ["work-life balance", "hours and workload"]
      description: "Time left for life"
      texts:
        - "I answer messages at eleven most nights."
        - "I can do the school run and nobody minds."
        - "Third weekend in a row at my desk."
        - "Four-day weeks have given me my life back."
        - "I can never actually take my leave."
        - "We log off at five and mean it."
    - names: ["career growth", "advancement"]
      description: "Promotion and learning"
      texts:
        - "There's nowhere to go from this role."
        - "I went from intern to lead in four years."
        - "Senior posts always go to outsiders."
        - "I stopped learning anything new long ago."
        - "The mentoring scheme opened real doors."
        - "Nobody can tell me how to reach the next level."
    - names: ["facilities", "office environment"]
      description: "The physical workplace"
      texts:
        - "It's freezing on the third floor."
        - "The new chairs saved my back."
        - "One microwave for two hundred people."
        - "Never a free meeting room, and the lift is broken."
        - "Showers and bike racks are a great addition."
        - "My desk has no daylight at all."
  none:
    - "I have nothing further to add."
    - "I'm moving because my partner got posted overseas."
    - "This survey is longer than last year's."
    - "I joined in the autumn of 2019."
- name: "meeting_lines"
  questions: ["What role does this line play in the meeting?", "Tag the transcript sentence.", "Where does it go in the notes?"]
  labels:
    - names: ["decision", "resolution"]
      description: "Something is settled"
      texts:
        - "Right, we're going with the blue packaging."
        - "So that's settled, launch moves to May."
        - "We've agreed not to renew the lease."
        - "Final answer: option two, no more debate."
        - "The vote is in and the pilot is approved."
        - "Then it's official, we drop the free tier."
    - names: ["action item", "assigned task"]
      description: "Someone is to do something"
      texts:
        - "Priya will send the figures by Thursday."
        - "I'll ring the venue this afternoon."
        - "Tom, please draft the reply before Monday."
        - "Design to share mockups by next sync."
        - "Put me down for chasing the supplier."
        - "Ops takes the job of updating the rota."
    - names: ["open question", "unresolved point"]
      description: "Something nobody knows yet"
      texts:
        - "Do we even know who owns that data?"
        - "It's still unclear whether the grant covers travel."
        - "What happens to existing users? Nobody could say."
        - "We have no answer yet on the date."
        - "Is that per seat or per site? To be determined."
        - "Whether Canada is in scope remains up in the air."
    - names: ["progress update", "status"]
      description: "Reports where things stand"
      texts:
        - "We finished the first ten interviews last week."
        - "Signups are at 4,000, a bit ahead of plan."
        - "The prototype is about three quarters built."
        - "Since last time, two of the three hires have started."
        - "Testing wrapped up yesterday without trouble."
        - "We're on track and have spent half the budget."
    - names: ["small talk", "chit-chat"]
      description: "Social remarks"
      texts:
        - "Did everyone have a nice weekend?"
        - "Is that a new puppy behind you?"
        - "It's been pouring here all morning."
        - "Anyone catch the match last night?"
        - "I need another coffee before my brain starts."
        - "Love the haircut, by the way."
  none: []
