# The same change with a generated name.
uses: [aurora]
change: {tuning: {properties: {description: two}}}
outcome: succeeds
quiet: true
