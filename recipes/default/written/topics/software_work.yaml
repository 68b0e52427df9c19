# Model-written and model-labelled.
- name: "tracker_kinds"
  questions: ["What kind of issue is this?", "Triage the ticket.", "Which label should the maintainer add?"]
  labels:
    - names: ["bug", "defect", "something broken"]
      description: "Existing behaviour is wrong"
      texts:
        - "Clicking Save twice creates two rows with the same id."
        - "Since 2.4 the app closes as soon as I rotate the phone. It was fine on 2.3."
        - "Dates before 1970 show up as NaN in the table"
        - "The docs say it returns a list, but I get None and a traceback"
        - "Segfault when the input file is empty"
        - "Totals are off by one cent whenever a discount is applied"
    - names: ["feature request", "enhancement", "new idea"]
      description: "Asks for something not there yet"
      texts:
        - "It would be great to export boards as PDF."
        - "Nothing is broken, I'd just love a dark theme"
        - "Please consider supporting Postgres as well as SQLite"
        - "Proposal: a --dry-run flag that prints what would be deleted"
        - "Let users pin their favourite channels to the top"
        - "We have 300 projects and really need a way to archive several at once."
    - names: ["question", "usage help"]
      description: "Asks how to use the software"
      texts:
        - "How do I point it at a config in another directory?"
        - "Is the client safe to share between threads?"
        - "Not sure I understand the difference between sync and pull"
        - "What's the recommended way to run this behind nginx?"
        - "Beginner here, where do the logs end up on Windows?"
        - "Which of the two backends should I choose for a small site?"
    - names: ["documentation", "docs problem"]
      description: "The written guidance needs work"
      texts:
        - "The README links to a page that no longer exists"
        - "Typo in the second paragraph of the tutorial"
        - "The API reference never mentions the timeout argument"
        - "Screenshots in the install guide show the old interface"
        - "The quickstart skips a step between 3 and 4"
        - "Changelog has no entry for the last two releases"
  none:
    - "Just wanted to say thanks for this project!"
    - "We're hiring Rust developers in Berlin"
    - "Community call moved to next Thursday"
    - "Buy cheap followers now, limited offer"
- name: "commit_kinds"
  questions: ["What type of commit is this?", "Choose the changelog category.", "What does the change do?"]
  labels:
    - names: ["fix", "bug fix", "repair"]
      description: "Corrects faulty behaviour"
      texts:
        - "Stop the cursor jumping after a paste"
        - "Handle an empty cart without throwing"
        - "Close the socket when the handshake fails"
        - "Guard against division by zero in the average"
        - "Don't send the welcome mail twice"
        - "Use UTC so reminders no longer fire an hour late"
    - names: ["feature", "new capability"]
      description: "Adds something for users"
      texts:
        - "Let people sign in with a passkey"
        - "Introduce CSV import for the contacts page"
        - "Support dragging cards between two boards"
        - "Add a weekly digest of unread threads"
        - "Allow filtering orders by delivery date"
        - "Offer Korean as an interface language"
    - names: ["refactor", "restructuring", "cleanup"]
      description: "Changes structure but not behaviour"
      texts:
        - "Extract the parser into its own module"
        - "Rename Mgr to SessionManager throughout the tree"
        - "Inline a helper that had one caller"
        - "Replace nested ifs with early returns, same behaviour"
        - "Split the god class into three smaller ones"
        - "Move shared constants next to their users"
    - names: ["tests", "testing"]
      description: "Adds or changes automated checks"
      texts:
        - "Cover the leap year branch with a case"
        - "Add fixtures for malformed upload headers"
        - "Assert that logout clears the cookie"
        - "Mock the clock in the scheduler specs"
        - "Parametrise the rounding cases over all currencies"
        - "Add an end-to-end scenario for checkout"
    - names: ["performance", "speed-up", "optimisation"]
      description: "Makes it faster or leaner"
      texts:
        - "Cache compiled patterns, cutting startup by 40%"
        - "Batch the inserts rather than one per row"
        - "Avoid copying the buffer on every read"
        - "Swap the quadratic scan for a hash lookup"
        - "Load thumbnails lazily to halve memory use"
        - "Index user_id so the feed query takes 3 ms"
    - names: ["dependencies", "package updates"]
      description: "Changes third-party versions"
      texts:
        - "Bump lodash from 4.17.20 to 4.17.21"
        - "Pin numpy below 2 for now"
        - "Regenerate the lockfile with latest minors"
        - "Move to React 19 and its typings"
        - "Upgrade serde and tokio to current releases"
        - "Raise the minimum requests version to 2.32"
  none:
    - "Explain the proxy settings in the README"
    - "Merge branch main into release candidate"
    - "Update the copyright year in the licence"
    - "Add two new maintainers to the authors list"
- name: "incident_causes"
  questions: ["What caused the outage?", "Pick the root cause.", "Classify this postmortem note."]
  labels:
    - names: ["capacity", "overload", "resource exhaustion"]
      description: "The system ran out of headroom"
      texts:
        - "Traffic hit nine times normal after the TV spot and the workers couldn't keep up."
        - "The volume filled to 100% and writes stopped."
        - "All 500 pool connections were busy at the Monday peak."
        - "No deploy was involved; the queue just grew faster than we could drain it."
        - "Ticket sales opened and every core was pegged."
        - "The cache outgrew available RAM as customers doubled."
    - names: ["misconfiguration", "wrong setting"]
      description: "A setting had the wrong value"
      texts:
        - "A stray zero set the timeout to 0 ms."
        - "Production was pointed at the staging database by an env var."
        - "The firewall rule said /32 where it should have said /23."
        - "A YAML indent put the replica count under the wrong key."
        - "The flag was left on for all regions rather than one."
        - "The load balancer's health path had a typo."
    - names: ["code defect", "software bug"]
      description: "A programming mistake"
      texts:
        - "An off-by-one in the pager looped forever on the last page."
        - "Two threads took the locks in opposite order."
        - "The new release dereferenced a null for users without avatars."
        - "A 32-bit counter overflowed and went negative."
        - "The date parser had never been written to handle 29 February."
        - "The retry function called itself with no base case."
    - names: ["hardware failure", "physical fault"]
      description: "Equipment broke"
      texts:
        - "Two drives in the array died within an hour."
        - "A power supply burned out in rack 12."
        - "A faulty memory stick was flipping bits."
        - "The fans seized and the switch overheated."
        - "The optic in the uplink port gave out."
        - "The UPS battery swelled and dropped the load."
    - names: ["third party", "vendor outage"]
      description: "An outside provider failed"
      texts:
        - "Our payment processor returned 503 for two hours."
        - "Everything on our side was healthy; the DNS host was down."
        - "The SMS gateway we buy from had a regional incident."
        - "The CDN went dark for all its customers, us included."
        - "Logins failed until the identity supplier recovered."
        - "The maps API we rely on stopped answering worldwide."
    - names: ["expired credential", "lapsed certificate"]
      description: "Something time-limited was not renewed"
      texts:
        - "The TLS cert ran out at midnight on Saturday."
        - "The service token was valid for 90 days and this was day 91."
        - "Nobody renewed the signing key before its end date."
        - "Clients rejected us because notAfter had passed."
        - "The robot account's password aged out."
        - "The intermediate CA reached the end of its ten-year life."
  none:
    - "The review meeting is set for Tuesday."
    - "Thanks to everyone who joined the call."
    - "Customers were told via the status page."
    - "An intruder deliberately wiped the servers."
- name: "log_sources"
  questions: ["What is this log line about?", "Which subsystem wrote it?", "Sort the log entry."]
  labels:
    - names: ["authentication", "sign-in", "access"]
      description: "Logins and identity"
      texts:
        - "Failed password for invalid user admin on ssh2"
        - "session opened for user deploy by uid 0"
        - "MFA challenge passed for account 8841"
        - "JWT signature mismatch, rejecting bearer token"
        - "account locked after 5 bad attempts"
        - "SAML assertion accepted, issuing session cookie"
    - names: ["database", "sql"]
      description: "Queries, tables and transactions"
      texts:
        - "ERROR: duplicate key value violates unique constraint orders_pkey"
        - "deadlock detected, rolling back transaction 99120"
        - "autovacuum of public.events finished in 41 s"
        - "slow statement 8.2s: SELECT * FROM invoices"
        - "replica is 340 WAL segments behind primary"
        - "relation customers_tmp does not exist at character 15"
    - names: ["network", "connectivity"]
      description: "Links, routes and packets"
      texts:
        - "eth0: link is down, carrier lost"
        - "BGP neighbor went from Established to Idle"
        - "DHCP lease renewed for 86400 seconds"
        - "no route to host after 3 probes"
        - "packet loss 38% on tunnel wg0"
        - "TCP retransmits above threshold on bond1"
    - names: ["storage", "disk", "filesystem"]
      description: "Drives and files"
      texts:
        - "EXT4-fs error: remounting sda1 as read-only"
        - "write failed: no space left on device"
        - "SMART reports 48 reallocated sectors on sdb"
        - "md0: resync of mirror 62% complete"
        - "mounted /data with 1.2T free of 4T"
        - "inode table nearly full on /var"
    - names: ["memory", "ram"]
      description: "Allocation and garbage collection"
      texts:
        - "oom-killer invoked, sacrificing process 4412 (java)"
        - "Full GC pause 4.1 s, heap 7.9G of 8G"
        - "malloc of 2147483648 bytes returned NULL"
        - "swap usage at 94% and climbing"
        - "resident set grew 300 MB in one minute"
        - "page allocation failure: order 4, mode GFP_KERNEL"
  none:
    - "print job 17 sent to tray 2"
    - "locale set to en_GB, timezone Europe/London"
    - "audio device switched to headphones jack"
    - "screen brightness changed to 60 percent"
- name: "task_outcomes"
  questions: ["How did the task end?", "What is the result of this run?", "Classify the status report."]
  labels:
    - names: ["success", "completed", "done"]
      description: "Everything asked for was achieved"
      texts:
        - "All 212 checks are green and the branch is merged."
        - "It took three tries, but the data is across and the counts match."
        - "Booked the room and everyone has accepted."
        - "No errors this time; the site is live."
        - "The report went out at nine as asked."
        - "Leak found, pipe replaced, floor is dry."
    - names: ["partial success", "partly done"]
      description: "Ended with only some of it achieved"
      texts:
        - "Imported 800 of the 1,000 rows; the rest had no dates, so I left them."
        - "Flights are booked, but I couldn't find a hotel."
        - "Two of the three crashes are gone. Stopping here."
        - "Translated everything except for the appendix."
        - "It works on Linux now, though still not on Mac."
        - "Delivered to most addresses, with six brought back."
    - names: ["failure", "failed", "unsuccessful"]
      description: "Ended without achieving it"
      texts:
        - "Tried every approach I know and it still won't compile. Giving up."
        - "The restore finished, but not one file is readable."
        - "Exited with code 1 and wrote nothing."
        - "We missed the deadline and the bid was thrown out."
        - "None of the patches made any difference."
        - "The migration blew up and had to be rolled back entirely."
    - names: ["blocked", "waiting on someone"]
      description: "Cannot go on until another acts"
      texts:
        - "I can't go further until someone grants me access."
        - "Parked pending a signature from legal."
        - "Need the customer to say which of the two they want."
        - "Stuck until the part arrives from the supplier."
        - "Ready to ship as soon as a reviewer approves."
        - "Nothing more to do before IT opens the port."
    - names: ["in progress", "still running"]
      description: "Under way now"
      texts:
        - "About 60% through, should finish by four."
        - "Currently on epoch 12 of 30."
        - "I'm halfway down the list and moving along."
        - "Copying files, eleven minutes remaining on the bar."
        - "Working on the second chapter as we speak."
        - "The crew is on site and digging now."
    - names: ["cancelled", "called off"]
      description: "Withdrawn before finishing"
      texts:
        - "The client changed their mind, so we dropped it."
        - "User pressed Ctrl-C and the job was aborted."
        - "No longer needed now that the event is off."
        - "Closing this, as management scrapped the project."
        - "Superseded by the new plan; won't be done."
        - "The requester withdrew the order this morning."
  none: []
- name: "review_comments"
  questions: ["What is the code reviewer concerned about?", "Categorise this review comment.", "Which quality does the remark address?"]
  labels:
    - names: ["security", "vulnerability"]
      description: "Could be abused by an attacker"
      texts:
        - "This puts user input straight into the SQL string."
        - "Please don't write the API key to the log."
        - "Any signed-in user could fetch someone else's invoice by id."
        - "MD5 isn't suitable for storing passwords."
        - "The filename needs checking for dot-dot segments."
        - "Rendering this unescaped lets a comment inject script."
    - names: ["readability", "style", "clarity"]
      description: "How easy the code is to follow"
      texts:
        - "What does tmp2 mean? Give it a proper name."
        - "Nit: trailing whitespace and mixed quotes here."
        - "This triple ternary made my eyes water."
        - "The logic is right, but it took me five reads."
        - "Could 86400 be a named constant?"
        - "Break this 200-character line up, please."
    - names: ["efficiency", "speed"]
      description: "Time or memory cost"
      texts:
        - "That's one query per item; it'll crawl with big carts."
        - "You re-sort the list on every iteration."
        - "No need to read the entire file just for the header."
        - "A set would make this lookup constant time."
        - "This allocates in the hot loop."
        - "These three calls could run in parallel and save a second."
    - names: ["correctness", "logic error"]
      description: "Gives the wrong result"
      texts:
        - "This skips the last element of the array."
        - "The condition is inverted, so adults get the child fare."
        - "Integer division will turn 0.5 into 0 here."
        - "You return before the total is updated."
        - "Months are zero-based, so this gives February."
        - "Width and height are swapped in this call."
    - names: ["test coverage", "missing tests"]
      description: "Whether the change is checked"
      texts:
        - "Nothing exercises the error branch yet."
        - "Can you add a case for an empty list?"
        - "This spec would pass even with the function deleted."
        - "I'd like a regression check before we merge."
        - "Only the happy path has assertions."
        - "CI never runs this new module at all."
  none:
    - "Looks good to me, ship it."
    - "I'm away until Monday, ask someone else."
    - "Welcome to the team, great first patch!"
    - "Could you rebase this onto main?"
- name: "security_events"
  questions: ["What kind of attack is described?", "Classify the security report.", "Which threat is this?"]
  labels:
    - names: ["phishing", "deceptive message"]
      description: "Tricking people into giving up secrets"
      texts:
        - "An email posing as payroll asked staff to re-enter their logins."
        - "The text linked to a lookalike of our bank's page."
        - "A fake shared document led to a password form."
        - "The sender's domain had an rn where the m should be."
        - "A QR code in the memo opened a bogus sign-in screen."
        - "Someone claiming to be IT wrote asking for my one-time code."
    - names: ["ransomware", "extortion malware"]
      description: "Files locked for payment"
      texts:
        - "Every file now ends in .locked and there's a note wanting bitcoin."
        - "The shared drive was encrypted overnight, with a countdown on screen."
        - "They offer the decryption key for two million."
        - "The clinic's records are scrambled until it pays."
        - "Wallpaper replaced with a demand and a wallet address."
        - "Backups were encrypted too, and the price doubles Friday."
    - names: ["denial of service", "traffic flood"]
      description: "Overwhelming a service"
      texts:
        - "Forty thousand bots hammered the homepage until it fell over."
        - "Inbound junk UDP peaked at 600 gigabits."
        - "Nothing was stolen, but real customers couldn't connect for hours."
        - "Half-open connections from spoofed hosts filled the table."
        - "A botnet kept the game servers unreachable all weekend."
        - "Millions of garbage requests swamped the resolver."
    - names: ["insider threat", "employee misuse"]
      description: "A trusted person abusing access"
      texts:
        - "A departing salesman copied the client list to a thumb drive."
        - "A nurse browsed her neighbour's chart out of curiosity."
        - "The admin, passed over for promotion, deleted the repos."
        - "A clerk sold customer records to a broker."
        - "Our own contractor forwarded designs to a rival."
        - "A teller used his own login to move dormant funds."
    - names: ["device theft", "stolen equipment"]
      description: "Hardware physically taken"
      texts:
        - "A laptop was taken from a parked car."
        - "Her work phone was snatched on the metro."
        - "Burglars left with two servers and a monitor."
        - "The bag with the backup tapes was lifted at the airport."
        - "A tablet vanished from reception while the desk was empty."
        - "Someone pickpocketed his hardware key at the conference."
  none:
    - "Quarterly awareness training is due by June."
    - "The new badge printer has arrived."
    - "We passed the audit with no findings."
    - "The office wifi will be upgraded tonight."
- name: "app_review_topics"
  questions: ["What does the app review focus on?", "Tag the feedback.", "Which area is the user talking about?"]
  labels:
    - names: ["stability", "crashes"]
      description: "Whether it keeps running"
      texts:
        - "Force closes every time I open the camera tab"
        - "Hasn't frozen once since the update, finally"
        - "dies on the splash screen on my tablet"
        - "Lost an hour of drawing when it just quit"
        - "Rock solid even in all-day sessions"
        - "locks up and I have to restart my phone"
    - names: ["design", "look and layout"]
      description: "Visual interface"
      texts:
        - "The new icons are gorgeous and so clean"
        - "grey text on a grey background, who approved this"
        - "Buttons are tiny and crammed in one corner"
        - "Love the calm colours and the rounded cards"
        - "Looks like it was made in 2009"
        - "The menu is neatly arranged and easy on the eye"
    - names: ["advertising", "ads"]
      description: "Promotions shown in the app"
      texts:
        - "A 30 second video after every single level"
        - "Banners cover half the recipe I'm reading"
        - "So nice not to be sold something every tap"
        - "Keeps showing me casino popups with a fake X"
        - "More commercials than actual game at this point"
        - "Sponsored posts are every third item now"
    - names: ["battery", "power use"]
      description: "Energy drain"
      texts:
        - "Ate 40% overnight while I wasn't using it"
        - "Phone is flat by lunch since installing"
        - "Tracked a six hour hike and barely dented my charge"
        - "I need a power bank just to play this"
        - "Top of my drain list, above the screen"
        - "Sips juice compared with the other map apps"
    - names: ["privacy", "data collection"]
      description: "Handling of personal information"
      texts:
        - "Why does a torch need my contacts?"
        - "Everything stays on the device, no trackers, bravo"
        - "It shared my location without asking me"
        - "Their policy lets them sell your history"
        - "Uploaded my whole address book behind my back"
        - "No account needed and they keep nothing about you"
  none:
    - "My grandson installed this for me"
    - "Please translate it into Polish soon"
    - "Ten dollars a month is too steep"
    - "The Spanish lessons are really well paced"
- name: "developer_areas"
  questions: ["Which area of programming is this about?", "Choose a tag for the question.", "Which specialist should answer?"]
  labels:
    - names: ["front end", "web interface"]
      description: "Browsers, layout and UI code"
      texts:
        - "How do I centre a div vertically with flexbox?"
        - "My component re-renders on every keystroke"
        - "The dropdown is hidden behind the modal despite z-index"
        - "Why doesn't onclick fire in Safari?"
        - "Media query ignored on narrow screens"
        - "Best way to animate an SVG on hover?"
    - names: ["machine learning", "ai models"]
      description: "Training and evaluating models"
      texts:
        - "Validation loss rises after the third epoch"
        - "Should I normalise features before a random forest?"
        - "My classifier predicts the majority class for everything"
        - "What learning rate for fine-tuning a transformer?"
        - "Gradients become NaN with mixed precision"
        - "How many folds for only 400 labelled rows?"
    - names: ["version control", "source history"]
      description: "Branches, commits and merges"
      texts:
        - "How do I undo a commit I already pushed?"
        - "Stuck in detached HEAD, what now?"
        - "Rebase keeps raising the same conflict"
        - "Can I cherry-pick from a different fork?"
        - "Accidentally deleted a branch with unmerged work"
        - "Why is my ignored file still tracked?"
    - names: ["devops", "infrastructure"]
      description: "Deploying and running services"
      texts:
        - "Pod stuck in CrashLoopBackOff after the rollout"
        - "Terraform wants to recreate the whole cluster"
        - "How can I shrink a 2 GB container image?"
        - "Blue-green or canary for a small team?"
        - "Ansible playbook hangs on one host"
        - "Autoscaler never removes the idle nodes"
    - names: ["embedded", "firmware", "microcontrollers"]
      description: "Code on small devices"
      texts:
        - "I2C sensor returns 0xFF on every read"
        - "How to debounce a button inside an interrupt?"
        - "Only 2 KB of SRAM and the stack overflows"
        - "UART prints garbage at 115200 baud"
        - "The watchdog resets my board during deep sleep"
        - "PWM pin won't drive the servo smoothly"
  none:
    - "How do I ask for a raise as a junior?"
    - "Which office chair is good for tall people?"
    - "LEFT JOIN returns more rows than expected"
    - "Is a conference ticket worth paying for myself?"
