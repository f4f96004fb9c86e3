# Nothing was ever pushed.
uses: [repository]
change: {images: null}
outcome: succeeds
quiet: true
