export AWS_EC2_METADATA_DISABLED := true

.PHONY: build install test race lab shuffle pin api size demo dist bench docs clean

build:
	go build -o bin/replaceguard .

# Into Go's own bin folder, or PREFIX/bin.
install:
	$(if $(PREFIX),GOBIN='$(abspath $(DESTDIR)$(PREFIX))/bin') go install -ldflags='-s -w' .

# go test shows a skip only with -v, so the loop names them.
test:
	go test -timeout 30m ./...
	@for program in pulumi pulumi-language-go pulumi-language-nodejs node npm; do \
	  command -v $$program >/dev/null || echo "SKIPPED: the tests that need $$program, which is not on PATH"; \
	done

# The SDK's generated clients compile a third faster unoptimized.
race:
	go test -race -gcflags='github.com/aws/aws-sdk-go-v2/service/...=-N -l' ./analyzer/... ./awsdeps/... ./tests/protocol/...

# SCENARIOS='group-*' runs fewer; tests/lab/README.md lists the LAB_FLAGS.
SCENARIOS ?= *
ifeq ($(SCENARIOS),*)
IDENTITIES = tests/lab/identities.yaml
endif
# The identities have the longest waits, so they go first.
lab: build
	tests/lab/lab --pack bin/replaceguard $(LAB_FLAGS) $(IDENTITIES) tests/lab/scenarios/$(SCENARIOS).yaml

SEEDS ?= 0-599
shuffle: build
	tests/lab/lab shuffle --pack bin/replaceguard $(LAB_FLAGS) $(SEEDS)

# Accepts a change of wording. Read the diff of both messages.txt afterwards.
pin: build
	go test ./tests/protocol -pin
	tests/lab/lab --pack bin/replaceguard --trust --pin tests/lab/scenarios/$(SCENARIOS).yaml

api:
	tests/tools/check-api

size:
	tests/tools/check-size

demo: build
	examples/demo/run

# PLATFORMS=linux/amd64 builds fewer.
dist:
	go run ./packaging -platforms '$(PLATFORMS)'

bench: build
	go run ./tests/bench

docs:
	go run ./docs/generate

clean:
	rm -rf bin dist
