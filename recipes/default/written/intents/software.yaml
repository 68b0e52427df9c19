# Model-written and model-labelled.
- name: "saas_support"
  questions: ["What kind of ticket is this?", "Triage the customer's message.", "Pick the ticket type"]
  labels:
    - names: ["bug report", "defect"]
      description: "Something behaves incorrectly"
      texts: ["Totals are off by one day in the chart", "clicking save wipes the form", "It used to sort properly and now it doesn't", "Not asking for anything new, the existing filter is just broken", "dates show as NaN in Safari", "found a bug in the PDF preview"]
    - names: ["feature request", "product suggestion"]
      description: "Wanting something that does not exist"
      texts: ["would love a dark mode", "Any plans for recurring tasks?", "It'd be great if we could colour code rows", "wish it worked offline", "Please consider adding a Gantt view.", "nothing's wrong, I just think bulk edit would save hours"]
    - names: ["how-to question", "usage help"]
      description: "Asking how to do something"
      texts: ["Where do I change the time zone?", "how can I duplicate a board", "What's the way to pin a comment?", "can't work out how to make a template", "Is there a guide to formulas?", "walk me through archiving a project"]
    - names: ["manage users", "seats and roles"]
      description: "Adding or removing team members"
      texts: ["Three new hires start Monday and need accounts", "take our ex-contractor off the workspace", "Make my colleague the owner.", "need five more seats", "Can she be view only?", "demote the old admin please"]
    - names: ["data export", "download my data"]
      description: "Getting data out"
      texts: ["I need everything as CSV", "can we get a full dump for our auditors", "Send me a backup of all our projects.", "we're not leaving, just want a local copy", "Pull all attachments into a zip", "want our records out in JSON"]
    - names: ["integration", "connect another app"]
      description: "Linking with other tools"
      texts: ["Want updates to post into Slack", "hooking this up to our CRM", "Which scopes does the calendar connector need?", "set up a webhook to our warehouse system", "Can it talk to our accounting package?", "linking our GitHub org, need a hand"]
    - names: ["delete account", "close account"]
      description: "Erasing the account"
      texts: ["Wipe my profile permanently", "I want to be gone from your system", "Shut our workspace and destroy the contents.", "don't just deactivate, erase it", "please delete my account", "remove me entirely, I'm never coming back"]
  none: ["Nice meeting you at the expo", "what stack do you use internally", "Can I get a t-shirt?", "We offer SEO services at low cost"]
- name: "devops_alerts"
  questions: ["What is this alert about?", "Classify the page.", "Which runbook applies?"]
  labels:
    - names: ["disk full", "storage space"]
      description: "A volume is running out of room"
      texts: ["/var at 97% on db-02", "write failed: no space left on device", "Inodes exhausted on the build host", "logs ate the whole partition again", "Memory is fine, but the data volume has 200MB free", "PVC will fill in 4 hours at current rate"]
    - names: ["out of memory", "memory pressure"]
      description: "A process is exhausting RAM"
      texts: ["pod worker-7 OOMKilled, exit 137", "Heap keeps growing until the JVM dies", "swap at 100% on cache-1", "kernel killed postgres to reclaim pages", "RSS climbing 50MB a minute since noon", "cannot allocate 2GB for buffer"]
    - names: ["high cpu", "processor load"]
      description: "Compute is saturated"
      texts: ["load average 48 on an 8 core box", "All cores pegged for 20 minutes", "container throttled 90% of periods", "A runaway regex is spinning at 100%", "cpu above threshold on api-3", "idle time zero, run queue growing"]
    - names: ["certificate expiry", "tls problem"]
      description: "A certificate is expiring or invalid"
      texts: ["x509: not valid after yesterday", "Browsers show a not secure warning on checkout", "cert for the gateway has 5 days left", "ACME renewal failed three times", "handshake rejected, chain incomplete", "DNS is fine, it's the SSL that lapsed"]
    - names: ["failed deployment", "bad release"]
      description: "A rollout did not succeed"
      texts: ["rollout stuck at 2 of 10 replicas", "Canary aborted and reverted to v4.1", "helm upgrade timed out", "ImagePullBackOff on the new tag", "Pipeline died at the promote to prod step", "tonight's release never went out"]
    - names: ["dns failure", "name resolution"]
      description: "Hostnames do not resolve"
      texts: ["NXDOMAIN for the internal api host", "Works by IP but not by name", "getaddrinfo errors across the cluster", "resolver keeps returning SERVFAIL", "The CNAME points at something deleted", "lookups timing out in every pod"]
    - names: ["replication lag", "replica behind"]
      description: "A database copy is out of date"
      texts: ["standby is 900 seconds behind primary", "Reads from the follower return stale rows", "WAL replay can't keep up", "secondary stopped applying the binlog", "Lag on replica-2 is growing", "users save and don't see the change on the read node for minutes"]
    - names: ["backup failure", "snapshot missed"]
      description: "A backup did not complete"
      texts: ["Nightly dump exited with code 1", "no snapshot in 48 hours", "Restore test found a corrupt archive", "offsite copy job was skipped", "Last good recovery point is Sunday.", "backup finished with zero bytes"]
  none: ["Standup moved to 10", "all checks green, quiet night", "Who wants my on-call swap in May?", "new laptop stickers have arrived"]
- name: "agent_next_action"
  questions: ["What should the agent do next?", "Choose the next step.", "Given the situation, pick an action"]
  labels:
    - names: ["ask for clarification", "request more details"]
      description: "The request is too vague to act on"
      texts: ["User wrote only \"it doesn't work\" with no product named", "They said \"change it to the other one\" and there are five options", "The message mentions an order but they have three open", "unclear whether she means this Friday or next", "Customer sent a blank screenshot and a question mark", "He wants \"the report\" and we have no idea which"]
    - names: ["verify identity", "authenticate the user"]
      description: "Confirm who they are before going on"
      texts: ["Caller wants the address on file but hasn't passed security", "someone on an unknown email asks for account records", "She says she's the owner, we have no proof yet", "The request is clear, but he isn't logged in and it's private data", "new device, no code entered, wants to see statements", "Anonymous chat asks to change the recovery phone"]
    - names: ["escalate to a human", "hand off"]
      description: "A person must take over"
      texts: ["Customer has typed \"real person\" three times", "they're threatening to sue and the bot has no authority", "The amount is above what automation may approve", "user is in tears and every scripted fix has failed", "He demands a supervisor.", "Policy says a staff member must decide these exceptions"]
    - names: ["search the knowledge base", "look it up"]
      description: "Find the answer in documentation"
      texts: ["Clear question about the returns window, answer not in context yet", "they ask which browsers are supported and I don't recall", "User quotes error 4012; there's probably an article", "need the official setup steps before replying", "No need for a person, the manual should cover this", "She asks about size limits, which the docs list somewhere"]
    - names: ["retry", "try again"]
      description: "Repeat a step after a temporary failure"
      texts: ["The call timed out once", "got a 503 with a wait of two seconds suggested", "Connection reset midway, first attempt", "rate limited, window clears shortly", "The lock was briefly held by another job.", "transient glitch, inputs were fine"]
    - names: ["refuse", "decline the request"]
      description: "The request must not be fulfilled"
      texts: ["User wants his ex's home address from our records", "they ask us to fake a doctor's note", "He'd like help writing threats to a coworker", "asks for other customers' card numbers", "She wants fifty made-up five star reviews posted.", "The request is perfectly clear and plainly against the rules"]
    - names: ["close the conversation", "mark resolved"]
      description: "Nothing is left to do"
      texts: ["Customer says that fixed it, thanks", "all questions answered and they said bye", "She confirmed the parcel came and needs nothing else", "user replied \"perfect, all good\"", "Issue solved and acknowledged.", "He says no need to escalate, it's working now"]
  none: ["The office plant needs water", "Our logo is teal", "Tuesday follows Monday every week", "chatbots date from the sixties"]
- name: "tool_choice"
  questions: ["Which tool should be called?", "Pick the function for this request.", "Select the best tool."]
  labels:
    - names: ["web search", "search online"]
      description: "Look up current public information"
      texts: ["who won the election in Chile last night", "Find recent reviews of that new e-reader", "what are people saying about the rail strike", "Latest on the port closure?", "Not in our files, see what's on the internet about it", "has the next season been announced"]
    - names: ["calculator", "do arithmetic"]
      description: "Compute a numeric result"
      texts: ["what's 17.5% of 2340", "Divide 918 by 27", "square root of 7056 please", "If five of us split 212, how much each?", "3 to the power of 14", "add 88.2, 19.75 and 403"]
    - names: ["run code", "code interpreter"]
      description: "Execute a program"
      texts: ["Execute this script and show the output", "does this snippet actually pass its tests", "try my function with an empty list", "Run the notebook from the top.", "benchmark these two loops", "don't explain the python, just see what it prints"]
    - names: ["database query", "sql lookup"]
      description: "Fetch records from company tables"
      texts: ["How many customers signed up in May?", "top ten products by revenue last quarter", "List accounts with no login for 90 days", "pull all orders over 500 from Spain", "What's our average basket by region?", "count the rows where status is pending"]
    - names: ["send email", "compose mail"]
      description: "Send a message to someone"
      texts: ["Let the supplier know we accept", "write to the team that Friday's off", "Reply to her and attach the deck", "forward this to accounting", "Drop my landlord a line about the leak.", "email the client a thank you"]
    - names: ["image generator", "create a picture"]
      description: "Make a new image"
      texts: ["draw a fox in a spacesuit", "I need a logo with a lighthouse", "watercolour of a rainy street please", "Make a poster background, neon and retro", "don't find a photo, invent one of a glass castle", "Illustrate a cover for my story."]
    - names: ["translator", "translate text"]
      description: "Convert between languages"
      texts: ["put this paragraph into Korean", "What does \"feierabend\" mean in English?", "I need the menu in Spanish", "how would a Brazilian say good luck", "Render this contract in French.", "turn her Polish note into something I can read"]
    - names: ["file reader", "open a document"]
      description: "Read an uploaded or stored file"
      texts: ["what does page 4 of the attached say", "Open notes.txt and show me", "pull the text out of this PDF", "Look in the contract I uploaded for the end date", "no need to go online, it's in the doc I gave you", "show the contents of the readme"]
  none: ["thanks, that's all for now", "You're quite clever really", "good morning to you", "hmm let me think about it"]
- name: "coding_assistant"
  questions: ["What does the developer want done?", "Classify the programming request.", "Which kind of coding task is this?"]
  labels:
    - names: ["fix a bug", "debug"]
      description: "Make broken code work"
      texts: ["this throws a KeyError on the second call", "Why does my loop never end?", "segfaults when the input is empty, help", "Don't tidy it, just stop it crashing", "output should be 10 but I get 9", "The login handler returns 500 since yesterday."]
    - names: ["write tests", "add test coverage"]
      description: "Create automated checks"
      texts: ["Cover the edge cases of this parser with pytest", "need specs for the cart component", "add a regression check so this can't come back", "Mock the API and assert on the retries.", "get this module to 90% coverage", "unit tests for the date helper please"]
    - names: ["refactor", "clean up code"]
      description: "Restructure without changing behaviour"
      texts: ["This function is 400 lines, split it up", "get rid of the duplication between these classes", "It works, but it's ugly. Make it neat.", "rename things so they make sense", "flatten these nested ifs", "Pull the config handling into its own module"]
    - names: ["explain code", "walk through"]
      description: "Understand existing code"
      texts: ["What does this regex match?", "I don't get what the yield is doing here", "Don't change anything, just tell me how it works", "talk me through this line by line", "Why would the author use a mutex here?", "eli5 this macro please"]
    - names: ["optimise", "speed up"]
      description: "Make it faster or leaner"
      texts: ["this query takes 40 seconds", "Can it be better than quadratic?", "results are right but it eats 8GB", "Cut the page load time.", "make the inner loop faster", "too many allocations in the hot path"]
    - names: ["write documentation", "add docs"]
      description: "Produce docs or comments"
      texts: ["Add docstrings to every public method", "need a README for this repo", "draft the API reference", "Put comments in for the next maintainer.", "write a getting started page", "changelog entry for this release pls"]
    - names: ["port to another language", "convert code"]
      description: "Rewrite in a different language"
      texts: ["Turn this Java into Kotlin", "same thing but in rust", "I have a bash script and need PowerShell", "move this from MATLAB to numpy", "Give me the Go equivalent.", "convert these Perl scripts to Ruby"]
    - names: ["new feature", "implement"]
      description: "Build new functionality"
      texts: ["Add pagination to the users endpoint", "I want a button that exports to CSV", "build a CLI that renames photos by date", "Let people sign in with a magic link.", "support drag and drop uploads", "create a rate limiter for the API"]
  none: ["Which keyboard do you like?", "should I ask for a raise", "My standup is so boring", "is a CS degree worth it"]
- name: "game_support"
  questions: ["What does the player need?", "Route this player ticket.", "Pick the support category"]
  labels:
    - names: ["ban appeal", "unban request"]
      description: "Contesting a penalty"
      texts: ["I got perma'd and I've never cheated", "my little brother was the one typing, please lift it", "Why am I suspended for 30 days?", "anticheat flagged my RGB software, let me back", "I've learned my lesson, one more chance", "Please review my ban."]
    - names: ["report cheater", "hacker report"]
      description: "Another player is cheating"
      texts: ["guy was shooting us through walls", "Obvious aimbot in my last ranked match", "someone's flying around the map invincible", "He wasn't rude, just teleporting and one-shotting everyone", "this account is a farming bot", "They're duping gold with an exploit"]
    - names: ["harassment", "abusive player"]
      description: "Another player is abusive"
      texts: ["teammate screamed slurs all match", "He keeps messaging me threats after I blocked him", "a guild is following me around insulting me", "She told my kid to hurt himself in chat.", "getting creepy DMs from a player", "not cheating, just vile on voice"]
    - names: ["missing purchase", "item not received"]
      description: "Bought content did not appear"
      texts: ["paid for 1000 gems and have zero", "Battle pass still locked after buying", "where's my preorder skin", "The DLC isn't in my library.", "money left my card, no coins", "redeemed the bundle and got nothing"]
    - names: ["lag", "connection issues"]
      description: "Network trouble in play"
      texts: ["rubberbanding all over the place", "300 ping on EU servers tonight", "I get kicked from the lobby every match", "Shots register a second late.", "packet loss only in your game", "doesn't crash, just keeps losing the server"]
    - names: ["crash", "game won't launch"]
      description: "The game closes or fails to start"
      texts: ["black screen then desktop", "Freezes on the loading logo", "closes itself whenever I open the map", "Says a DLL is missing and quits.", "won't boot since the patch", "console shuts the app in the second cutscene"]
    - names: ["lost progress", "save missing"]
      description: "Saved progress disappeared"
      texts: ["80 hours gone, I'm level 1 again", "My save says corrupted", "new phone and my village is empty", "All my unlocks were reset.", "cloud sync overwrote my campaign", "logged in and it started the tutorial"]
    - names: ["gameplay help", "stuck on a level"]
      description: "Advice on playing"
      texts: ["How do I beat the ice dragon?", "where's the third key in the sewer", "Best build for a solo archer?", "can't figure out the mirror puzzle", "How do you unlock fishing?", "what should I spend skill points on"]
  none: ["When is the sequel out?", "the soundtrack is gorgeous", "Can I sell fan art?", "I want to be a voice actor for you"]
- name: "account_security"
  questions: ["What account problem is described?", "Choose the sign-in help flow.", "Tag the account request."]
  labels:
    - names: ["forgot password", "reset password"]
      description: "Cannot remember the password"
      texts: ["no clue what I set it to", "Send me a reset link", "tried every one I usually use", "Nobody hacked me, I just can't remember it", "my browser lost the saved login", "I need to choose a new one, the old one's slipped my mind."]
    - names: ["two-factor problem", "verification code"]
      description: "Trouble with the second step"
      texts: ["the six digit text never arrives", "Got a new phone and the authenticator is empty", "password's accepted but the code is always invalid", "I lost my backup codes.", "hardware key isn't recognised", "Can't get past 2FA"]
    - names: ["hacked account", "account takeover"]
      description: "Someone else got in"
      texts: ["There are posts I never wrote", "login from another continent that wasn't me", "Somebody changed my details and kicked me out", "my friends are getting spam from my profile", "I think I've been hacked.", "a stranger's device is in my sessions"]
    - names: ["change email", "update contact address"]
      description: "Using a different email"
      texts: ["I'm leaving my job so need my personal address on here", "swap the old hotmail for my new one", "There's a typo in the address I signed up with", "send everything to a different inbox from now on", "How do I update my email?", "uni mailbox closes next month, need to switch"]
    - names: ["merge accounts", "duplicate profiles"]
      description: "Combining two accounts"
      texts: ["I accidentally signed up twice", "can you join my work and personal ones", "Half my purchases are on another login.", "Don't delete either, combine them", "signing in with Google made a second profile", "want both histories in one place"]
    - names: ["privacy settings", "profile visibility"]
      description: "Who can see what"
      texts: ["Hide me from search engines", "only friends should see my photos", "How do I stop showing as online?", "I don't want strangers viewing my birthday", "make my profile private", "Can people tell when I've looked at their page?"]
    - names: ["notification settings", "too many alerts"]
      description: "Controlling messages from the service"
      texts: ["stop pinging me for every like", "Can I get a weekly digest instead?", "mute everything overnight please", "I only want to hear about direct mentions.", "turn off the push notifications", "you send me ten mails a day, tone it down"]
  none: ["What's your company's mission?", "the new font is ugly", "How many users do you have?", "I'd like to buy ads"]
- name: "web_hosting"
  questions: ["What does the site owner need?", "Route the hosting ticket.", "Which hosting topic is it?"]
  labels:
    - names: ["site down", "website unreachable"]
      description: "The website does not load"
      texts: ["visitors get a 500 page", "My shop has been offline for an hour", "just a white screen where the blog was", "error establishing a database connection", "Mail works, but the homepage times out", "is the server down? nothing opens"]
    - names: ["domain registration", "buy or renew a domain"]
      description: "Getting or keeping a name"
      texts: ["Is the .org version available?", "my name expires friday, keep it for 3 more years", "I want to grab the .shop too", "it lapsed last week, can I still get it back", "How much to register a .io?", "turn on auto renew for both domains"]
    - names: ["mailbox problem", "email hosting"]
      description: "Hosted email trouble"
      texts: ["everything I send bounces", "What are the IMAP settings?", "need an info address for the new staff", "My messages land in people's junk.", "inbox says over quota", "site's fine but Outlook can't connect"]
    - names: ["migration", "move my site"]
      description: "Bringing a site from elsewhere"
      texts: ["I'm with another host and want to come over", "can you copy my WordPress across for me", "How do we move 12 client sites without downtime?", "shifting from my old provider this weekend", "Do you offer free migration?", "import everything from my previous cPanel"]
    - names: ["restore backup", "roll back"]
      description: "Returning to an earlier copy"
      texts: ["I deleted the uploads folder by accident", "put it back how it was on Monday", "Do you have yesterday's copy of the database?", "an update wrecked the layout, undo it", "Please restore last night's snapshot.", "need the version from before my nephew helped"]
    - names: ["malware cleanup", "infected site"]
      description: "The site was compromised"
      texts: ["It redirects to a casino", "Google shows a red deceptive warning", "weird php files keep reappearing", "Someone defaced our front page.", "pill adverts are injected in my footer", "your scanner found a backdoor, can you remove it"]
    - names: ["more resources", "upgrade server"]
      description: "Needing a bigger plan"
      texts: ["We've outgrown shared, what about a VPS?", "need more RAM before black friday", "Can I add 100GB?", "traffic tripled, give me a beefier box", "I'd like a dedicated machine.", "bump us to eight cores"]
  none: ["Can you design me a logo?", "what should I blog about", "My home wifi is slow", "Is your data centre open for tours?"]
