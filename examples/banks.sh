#!/usr/bin/env bash
# A bank from first publish to rollback, in a data folder that is thrown away afterwards.
set -euo pipefail
cd "$(dirname "$0")"

JEVA_DATA_DIR=$(mktemp -d)
export JEVA_DATA_DIR
trap 'rm -rf "$JEVA_DATA_DIR"' EXIT
set -x

jeva bank publish support/queues queues.yaml -m "First queues"
jeva decide "Do you offer a discount for fifty seats?" --bank support/queues --allow-null

# Only the new option is encoded. Had someone published meanwhile, this would be refused.
jeva bank put support/queues sales -d "Prices, quotes and discounts" \
  -e "How much is the team plan?" -e "Can we get a quote?" --if-revision 1
jeva decide "Do you offer a discount for fifty seats?" --bank support/queues --allow-null
jeva bank diff support/queues@1 support/queues@2

# tickets.csv is model-written and model-labelled, and too small to promise a --max-error.
jeva calibrate support/queues tickets.csv --none-label none
jeva decide --input tickets.csv --bank support/queues --allow-null

jeva bank rollback support/queues@1
jeva bank history support/queues
