# Support queues. The examples are model-written.
- label: billing
  description: Charges, invoices and refunds
  examples:
    - I was charged twice this month
    - Where can I download my invoice?
    - Please send my money back
  metadata: {channel: "#billing"}
- label: delivery
  description: Late, lost or damaged parcels
  examples:
    - My order has not arrived
    - The box was crushed when it got here
    - Tracking has not moved for a week
  metadata: {channel: "#logistics"}
- label: account
  description: Signing in, passwords and profile details
  examples:
    - I cannot log in
    - How do I change my email address?
    - The reset link has expired
  metadata: {channel: "#identity"}
- label: technical
  description: Crashes, errors and bugs in the app
  metadata: {channel: "#engineering"}
