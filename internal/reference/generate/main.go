// Command generate rewrites the generated pages. Run it from the repository's root.
package main

import (
	"log"
	"os"

	"replaceguard/internal/reference"
)

func main() {
	pages, err := reference.Pages()
	if err != nil {
		log.Fatal(err)
	}
	for path, text := range pages {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
