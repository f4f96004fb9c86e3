export AWS_EC2_METADATA_DISABLED := true

.PHONY: build test race lab demo dist bench docs clean

build:
	go build -o bin/replaceguard .

# go test shows a skip only with -v, so the loop names them.
test:
	go test -timeout 30m ./...
	@for program in pulumi pulumi-language-go pulumi-language-nodejs node npm; do \
	  command -v $$program >/dev/null || echo "SKIPPED: the tests that need $$program, which is not on PATH"; \
	done

race:
	go test -race ./analyzer/... ./awsdeps/... ./tests/protocol/...

# SCENARIOS='group-*' runs fewer; tests/lab/README.md lists the LAB_FLAGS.
SCENARIOS ?= *
lab: build
	tests/lab/lab --pack bin/replaceguard $(LAB_FLAGS) tests/lab/scenarios/$(SCENARIOS).yaml

demo: build
	examples/demo/run

# PLATFORMS=linux/amd64 builds fewer.
dist:
	go run ./packaging -platforms '$(PLATFORMS)'

bench: build
	go run ./tests/bench

docs:
	go run ./internal/reference/generate

clean:
	rm -rf bin dist
