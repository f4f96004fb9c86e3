export AWS_EC2_METADATA_DISABLED := true

.PHONY: build test race lab demo dist bench docs clean

build:
	go build -o bin/replaceguard .

test:
	go test -timeout 30m ./...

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
