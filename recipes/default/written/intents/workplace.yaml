# Model-written and model-labelled.
- name: "it_helpdesk"
  questions: ["What does the employee need?", "Route this ticket.", "Pick the issue type"]
  labels:
    - names: ["password reset", "locked out", "login trouble"]
      description: "The user cannot sign in or has forgotten their credentials"
      texts: ["forgot my pw again", "It says too many attempts and won't let me into my laptop", "Back from three weeks off and I have no idea what I changed it to", "my password expired over the weekend", "The laptop isn't broken, it just rejects my credentials", "can you send me a temporary one so I can sign in"]
    - names: ["access request", "permissions"]
      description: "The user wants rights to a folder or system"
      texts: ["Please add me to the finance shared drive", "I can view the planning sheet but need to edit it", "I sign in fine, but the reports page says I'm not authorised", "new analyst needs read access to the warehouse", "could I be made an admin on the wiki", "My manager approved me for the restricted HR folder."]
    - names: ["hardware fault", "broken equipment"]
      description: "A physical device is damaged or dead"
      texts: ["spilled tea on the keyboard and half the keys are dead", "Second monitor flickers then goes black", "my laptop battery has swollen up", "The fan is making a grinding noise.", "headset is broken on the left side", "dropped it on the stairs, hinge snapped"]
    - names: ["software install", "new application"]
      description: "The user wants a program put on their machine"
      texts: ["Can I get Visio on my machine?", "need python and docker set up before monday", "Please install a PDF editor.", "the client sends CAD files and I have nothing that opens them", "push the latest Photoshop to my laptop pls", "I'd like Firefox as well as Edge"]
    - names: ["network problem", "connectivity", "wifi or vpn"]
      description: "The connection is down, slow or unstable"
      texts: ["vpn drops every ten minutes", "Nobody on the third floor can get online", "No websites load when I'm plugged in at my desk", "wifi in the boardroom is hopeless", "It's not my password, the tunnel just times out from home", "pings to the office gateway keep failing"]
    - names: ["printing", "printer issue"]
      description: "Trouble printing or scanning"
      texts: ["paper jam in tray 2 again", "My pages come out with black streaks", "the copier by the kitchen is out of toner", "Sent 40 handouts and they're stuck in the queue", "how do i print double sided", "Scanner feeds three sheets at once"]
    - names: ["security incident", "suspected phishing"]
      description: "A possible attack or compromise"
      texts: ["I clicked a link in a weird invoice email", "Someone claiming to be the CEO wants me to buy gift cards", "all my files have a strange extension and there's a ransom note", "getting approval prompts at 3am that I never triggered", "is this message phishing?", "Colleagues are receiving mail from me that I didn't write"]
  none: ["Where do I park tomorrow?", "my payslip looks short this month", "Who is organising the summer party?", "The kitchen tap is dripping."]
- name: "hr_requests"
  questions: ["What is this HR message about?", "Which HR desk should answer?", "Classify the staff request."]
  labels:
    - names: ["time off", "annual leave", "vacation request"]
      description: "Booking or checking holiday days"
      texts: ["I'd like the first two weeks of August away", "how many days do i have left this year", "Can unused vacation roll into January?", "not sick, just want friday for a long weekend", "Please cancel the three days I booked at Easter", "taking a half day on the 9th for a wedding"]
    - names: ["sick leave", "illness absence"]
      description: "Being away from work through ill health"
      texts: ["woke up with a fever, won't be in", "Doctor has signed me off for a fortnight.", "Do I need a note after three days of flu?", "I'll be recovering from knee surgery through March", "migraine, staying in bed today", "This isn't holiday, I was in hospital on those dates"]
    - names: ["payroll", "pay query"]
      description: "Questions about wages and deductions"
      texts: ["I'm 300 short this month", "My overtime from October never came through", "why was so much tax taken out", "Where can I download my payslip?", "salary went to my old account", "Do we get paid early in December?"]
    - names: ["parental leave", "maternity or paternity"]
      description: "Time away for a birth or adoption"
      texts: ["We're expecting in May, what am I entitled to?", "how many weeks do new dads get", "Our adoption has been approved and I need to plan my absence", "When does maternity cover have to start?", "baby arrived early so I'll be off from today", "Can my partner and I split the months after the birth?"]
    - names: ["grievance", "workplace complaint"]
      description: "Reporting mistreatment at work"
      texts: ["My supervisor humiliates me in every meeting", "a colleague keeps commenting on my body", "I wish to raise a formal complaint about my team lead.", "I've been frozen out ever since I spoke up", "who do i tell about bullying", "I don't want to quit but the shouting has to stop"]
    - names: ["resignation", "quitting"]
      description: "The employee is leaving the company"
      texts: ["Please accept this as my four weeks' notice.", "I've taken an offer elsewhere", "my last day will be the 30th", "who do I send my resignation letter to", "After six good years I have decided to move on.", "I won't be coming back after the break, sorry"]
    - names: ["benefits", "perks and pension"]
      description: "Health plans, pension and other extras"
      texts: ["Does the plan cover dental?", "want to up my retirement contribution to 8%", "How do I add my husband to the medical scheme?", "is there a gym discount", "when is open enrolment", "What benefits do part-timers get?"]
  none: ["The projector won't turn on", "anyone want to share a taxi to the client", "Is the Q3 deck finished?", "We're out of printer paper."]
- name: "office_facilities"
  questions: ["What does facilities need to do?", "Sort this building request.", "Which kind of office issue is it?"]
  labels:
    - names: ["temperature", "heating and cooling"]
      description: "The space is too hot or too cold"
      texts: ["we're all sitting here in coats", "The AC is blasting right onto my neck", "it's 29 degrees in the east wing", "Can someone turn the heating down?", "radiators stone cold since monday", "Meeting room 4 is like a sauna"]
    - names: ["cleaning", "janitorial"]
      description: "Something needs washing or emptying"
      texts: ["bins haven't been emptied in days", "Someone dropped soup all over the corridor", "the fridge smells like something died", "Carpet by reception needs a deep clean", "nothing's leaking, it's just spilled coffee that needs mopping", "crumbs and sticky rings on every hot desk"]
    - names: ["badge access", "key card"]
      description: "Entry passes and doors"
      texts: ["my pass flashes red at the turnstile", "Left my lanyard on the train", "I can't get through the side door after 6pm", "need a badge for our new contractor", "The reader on level 2 ignores my fob", "Could my card open the lab too?"]
    - names: ["desk move", "seating change"]
      description: "Changing where someone sits"
      texts: ["Can I sit nearer the window?", "our team is relocating to the fifth floor on friday", "I'd like to swap places with the intern", "too noisy next to sales, put me anywhere else", "Please move my desk closer to the lift", "We need four seats together for the new squad"]
    - names: ["supplies", "stationery order"]
      description: "Restocking consumables"
      texts: ["out of whiteboard markers again", "Could we get more envelopes and sticky notes?", "no coffee pods left upstairs", "Please order a box of A5 notebooks.", "need AA batteries and staples", "the stationery cupboard is bare"]
    - names: ["parking", "car space"]
      description: "Spaces and permits for vehicles"
      texts: ["Someone is in my reserved bay", "how do I get on the list for the garage", "I have a new number plate, please update my permit", "Is there a spot for my visitor's van tomorrow?", "can motorbikes use the basement", "Parking is full by eight every day"]
  none: ["I can't open the shared drive", "When is my appraisal?", "The client moved the deadline.", "how do i claim back a train ticket"]
- name: "recruiting_inbox"
  questions: ["What does the candidate want?", "Triage this applicant email.", "Choose the reason for writing"]
  labels:
    - names: ["application status", "progress update"]
      description: "Asking where their candidacy stands"
      texts: ["I sent my CV three weeks ago and have heard nothing", "any news since the final round?", "Am I still being considered?", "Just following up on my application.", "when do you expect to make a decision", "the portal has said under review for a month"]
    - names: ["reschedule interview", "change interview time"]
      description: "Moving an arranged conversation"
      texts: ["Something came up Tuesday, could we talk Thursday?", "my train is cancelled, can we push to 3", "I'm still keen, not pulling out, I only need a later slot", "Would the panel be free next week instead?", "need to move tomorrow's interview", "I mixed up time zones and can't make 9am"]
    - names: ["withdraw", "drop out"]
      description: "No longer wants the job"
      texts: ["Please take me out of the process.", "I've accepted a role somewhere else", "decided to stay with my current employer, thanks", "No need to rebook, I'm no longer interested", "I wish to withdraw my candidacy", "the commute won't work so I'll bow out"]
    - names: ["negotiate offer", "counteroffer"]
      description: "Asking for better terms"
      texts: ["I was hoping for something closer to 85k", "Is there any room on the base?", "if you add a signing bonus I'll say yes today", "Another firm has offered ten percent more. Can you match?", "could we trade some equity for cash", "I'd sign with five more vacation days"]
    - names: ["accept offer", "say yes to the job"]
      description: "Agreeing to join"
      texts: ["Delighted to say yes!", "signed contract attached, see you on the 1st", "I am pleased to accept the position.", "Count me in, the terms look great", "no further haggling from me, let's do it", "I'd love to join the team, consider it confirmed"]
    - names: ["feedback request", "reason for rejection"]
      description: "Asking why they were turned down"
      texts: ["Could you tell me where I fell short?", "what could I do better next time", "Disappointed, but I'd value the panel's notes.", "was it the coding test that sank me", "Any feedback would help my search", "May I ask why you went with someone else?"]
  none: ["We sell applicant tracking software, got 10 minutes?", "Is the office dog friendly?", "I left my umbrella in your lobby", "Please find our catering invoice attached."]
- name: "accounts_payable"
  questions: ["What is the supplier or colleague asking finance?", "File this finance email.", "Which payables task is this?"]
  labels:
    - names: ["submit invoice", "new bill"]
      description: "Sending a bill to be paid"
      texts: ["Attached is our bill for March consulting.", "please find INV-2291, net 30", "Here's what you owe for last week's catering", "Our charges for the quarter are enclosed for processing", "sending over the final invoice for the fit-out", "Not a reminder, this is a fresh one for April's work"]
    - names: ["chase payment", "overdue reminder"]
      description: "Asking about money that is late"
      texts: ["We're 45 days past due and still waiting", "when will the funds reach us", "Third reminder: the balance remains outstanding.", "You promised Friday and nothing arrived", "we'll pause deliveries unless this is settled", "Any update on the overdue amount?"]
    - names: ["update vendor details", "supplier record change"]
      description: "Changing a supplier's stored information"
      texts: ["We've moved offices, please amend your records", "our company has a new legal name", "Our VAT number changed on 1 July.", "send remittances to our new accounts contact from now on", "We switched banks, form attached", "the vendor profile has our postcode wrong"]
    - names: ["expense claim", "reimbursement"]
      description: "An employee wants own spending repaid"
      texts: ["I paid for the client dinner out of pocket", "taxi receipts from the conference attached", "Can I get back the 140 miles I drove?", "bought a cable with my own money, how do I claim", "Hotel went on my personal card", "submitting my per diems for the Oslo trip"]
    - names: ["purchase order", "raise a po"]
      description: "Getting an order number before buying"
      texts: ["need a PO for twelve laptops", "The agency won't start without an order number", "Please raise a requisition for the new racking", "can you increase the approved order by 2k", "How do I get spend authorised before I commit to a vendor?", "Supplier's quote attached, please issue the paperwork so they can ship"]
    - names: ["tax documents", "tax forms"]
      description: "Requesting official tax paperwork"
      texts: ["We haven't received our 1099", "can you send your W-9", "Our auditor needs the withholding certificate.", "Please supply your exemption certificate", "need last year's tax statement for our filing", "Do you have a residency form for treaty relief?"]
  none: ["Lunch and learn is at noon", "What's our revenue target next year?", "my mouse stopped working", "Congratulations on the promotion!"]
- name: "team_queue"
  questions: ["Which team should get this?", "Assign the message to a queue.", "Who handles it?"]
  labels:
    - names: ["billing", "payments team"]
      description: "Charges, invoices and refunds"
      texts: ["You took the money twice", "why is this month 20 more than usual", "I need a receipt with our company name", "The app works fine, it's the charge I'm unhappy with", "card on file expired, where do I put the new one", "Please explain line 3 of the invoice."]
    - names: ["technical support", "tech help"]
      description: "The product is not working"
      texts: ["blank white screen after the update", "Sync has been stuck at 99% all day", "I get error 502 whenever I upload", "not after a refund, I just want it to stop crashing", "the export button does nothing", "Notifications stopped arriving on Android."]
    - names: ["sales", "new business"]
      description: "Prospects who want to buy"
      texts: ["We have 400 staff and would like a quote", "can someone walk us through a demo", "Do you do volume discounts?", "comparing you with two rivals, deciding this month", "I'd like to talk to sales about enterprise", "We aren't customers yet but have budget for Q1"]
    - names: ["legal", "compliance"]
      description: "Contracts, rights and regulation"
      texts: ["Your logo infringes our registered mark.", "Enclosed is a subpoena for subscriber records", "our counsel has redlined clause 9", "Cease and desist from using my photograph", "who signs NDAs on your side", "We intend to file suit within 14 days."]
    - names: ["press", "media relations"]
      description: "Journalists and publicity"
      texts: ["I'm writing a story and need a comment by five", "Would your founder come on our radio show?", "looking for high res images for a magazine piece", "Can you confirm the layoff rumours on the record?", "please add me to your press list", "Fact-checking an article that mentions you"]
    - names: ["careers", "recruiting"]
      description: "People who want a job"
      texts: ["Are you hiring designers?", "cv attached for the warehouse role", "Do you take summer interns?", "I'd love to work for you, I have 5 years in QA", "is the analyst vacancy remote", "Who should my cover letter be addressed to?"]
    - names: ["partnerships", "business development"]
      description: "Other companies proposing to work together"
      texts: ["We'd like to resell you in Portugal", "fancy running a joint webinar?", "Our two products would bundle nicely.", "Do you have an affiliate scheme?", "not looking to buy, we want to co-market", "Proposing a referral arrangement between our firms"]
  none: ["Happy new year everyone", "I am out of the office until Monday.", "sorry wrong address, ignore", "What a lovely sunset today"]
- name: "meeting_email"
  questions: ["What does the sender want to do about the meeting?", "Label this scheduling message.", "Pick the scheduling intent"]
  labels:
    - names: ["propose meeting", "set up a call"]
      description: "Suggesting a new get-together"
      texts: ["Got 30 minutes next week to go over the plan?", "we should sit down and talk budget", "How about coffee on Thursday?", "I'd like to arrange a call with your team.", "lets get everyone in a room about this", "Are you free sometime to kick things off?"]
    - names: ["confirm attendance", "accept invite"]
      description: "Saying they will come"
      texts: ["See you at ten.", "yep that works for me", "I'll be there with bells on", "Happy to confirm Tuesday.", "no need to move it, I can make it after all", "Count me in for the review"]
    - names: ["decline", "cannot attend"]
      description: "Saying they will not come, with no new time"
      texts: ["I'll have to skip this one", "go ahead without me", "Regretfully I am unable to join.", "Don't move it for my sake, I'll sit it out", "not relevant to my work so I'll pass", "I'm away that day, apologies"]
    - names: ["reschedule", "move the time"]
      description: "Asking for a different slot"
      texts: ["Can we do 4 instead of 2?", "let's push it to next week", "I'm double booked, would Friday suit?", "Not cancelling, just need to shift it an hour", "could we bring it forward to the morning", "Please reschedule our one to one."]
    - names: ["running late", "delayed arrival"]
      description: "Will join but after the start"
      texts: ["stuck in traffic, 10 mins", "Previous call is overrunning, be right with you", "Start without me, I'm just parking", "be there by quarter past", "Sorry, a bit late, in the lift now", "two minutes, laptop is rebooting"]
    - names: ["request notes", "ask for minutes"]
      description: "Wanting a record afterwards"
      texts: ["Was yesterday's call recorded?", "can someone share what was decided yesterday", "Please circulate the minutes.", "missed it, what were my action items", "Could I get the slides you showed?", "is there a write-up from this morning"]
  none: ["The contract has a typo on page 2", "Great job on the launch", "who took my stapler", "Our prices rise in January."]
- name: "sales_reply"
  questions: ["How did the prospect respond?", "Categorise this reply to outreach.", "What kind of answer is this?"]
  labels:
    - names: ["interested", "wants to talk"]
      description: "Keen to go further"
      texts: ["Good timing, tell me more", "sure, send over some slots", "This is exactly what we've been struggling with.", "I don't usually answer these but you got my attention", "let's see a demo", "I'm interested, call me tomorrow"]
    - names: ["not now", "try later"]
      description: "Open to it at a future date"
      texts: ["Ping me again in the spring", "we're mid-migration, maybe Q3", "Not a no, just bad timing.", "circle back after our fiscal year ends", "Swamped until the launch is done, then happy to look", "ask me in six months"]
    - names: ["too expensive", "price objection"]
      description: "The cost is the obstacle"
      texts: ["That's triple what we could spend", "love it but can't justify the cost", "Way out of our range.", "for a five person shop those numbers are crazy", "Your price is the sticking point", "My CFO laughed at the quote"]
    - names: ["uses a competitor", "already has a vendor"]
      description: "They have another provider"
      texts: ["We signed with someone else last month", "happy with our current tool thanks", "We're locked in with a rival of yours.", "already got a supplier for that", "Cost isn't the issue, our existing provider does the same thing", "Another agency handles this for us"]
    - names: ["wrong person", "referral to colleague"]
      description: "Someone else is responsible"
      texts: ["I don't handle that, try procurement", "you want our head of IT, cc'd", "That's not my department.", "I moved teams, my successor owns this now", "Forwarding to the colleague who decides these things", "I'm just an intern lol ask my boss"]
    - names: ["unsubscribe", "stop contacting"]
      description: "Wants no more messages"
      texts: ["Take me off your list", "never email me again", "One more of these and I report you for spam.", "how did you get this address? delete it", "please unsubscribe me now", "Kindly cease all further correspondence."]
    - names: ["out of office", "auto reply"]
      description: "An automatic absence notice"
      texts: ["I am away until 4 March with limited access to mail.", "Automatic reply: on leave, back Monday", "Thanks for your note. I'm travelling and will respond on my return.", "Our office is closed for the holidays", "Currently on sabbatical; this inbox is not monitored", "OOO through the 12th"]
  none: ["Your signature image is broken", "Did we go to the same school?", "Attached is my conference talk abstract", "what's the weather like over there"]
