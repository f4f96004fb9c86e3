export AWS_EC2_METADATA_DISABLED := true

.PHONY: build install test race lab shuffle sweep pin api size demo demo-shell dist bench docs clean

build:
	go build -o bin/replaceguard .

# Installs into PREFIX/bin, or into Go's own bin folder if PREFIX is not set. The tag leaves out gRPC's debugging web pages, and
# -funcalign halves the padding between functions. `make dist` and `make size` build in the same way.
install:
	$(if $(PREFIX),GOBIN='$(abspath $(DESTDIR)$(PREFIX))/bin') go install -tags=grpcnotrace -ldflags='-s -w -funcalign=16' .

# go test reports a skipped test only with -v, so the loop says which programs were missing.
test:
	go test -timeout 30m ./...
	@for program in pulumi git node npm gh jq; do \
	  command -v $$program >/dev/null || echo "SKIPPED: the tests that need $$program, which is not on PATH"; \
	done

# The race detector needs every dependency compiled again. That is faster without debugging information, and with the
# AWS SDK's generated clients unoptimized. The test of growth only counts allocations, so it is left out.
race:
	go test -race -timeout 30m -skip TestWorkGrowsLinearly -vet=off -gcflags=all=-dwarf=false -gcflags='github.com/aws/aws-sdk-go-v2/service/...=-dwarf=false -N -l' \
	  ./analyzer/... ./awsdeps/... ./tests/protocol/...

# SCENARIOS='group-*' runs fewer; tests/lab/README.md lists the LAB_FLAGS.
SCENARIOS ?= *
ifeq ($(SCENARIOS),*)
UNIQUE_KEYS = tests/lab/unique_keys.yaml
endif
# The unique keys have the longest waits, so they go first.
lab: build
	tests/lab/lab --pack bin/replaceguard $(LAB_FLAGS) $(UNIQUE_KEYS) tests/lab/scenarios/$(SCENARIOS).yaml

SEEDS ?= 0-599
shuffle: build
	tests/lab/lab shuffle --pack bin/replaceguard $(LAB_FLAGS) $(SEEDS)

# PROGRAMS=path/to/program.js sweeps another program than the lab's six.
sweep: build
	tests/lab/lab sweep --pack bin/replaceguard $(LAB_FLAGS) -- $(PROGRAMS)

# Accepts a change of wording, and drops the wordings that no test prints. Read the diff of both messages.txt afterwards.
pin: build
	go test ./tests/protocol -pin
	tests/lab/lab --pack bin/replaceguard --trust --pin tests/lab/scenarios/$(SCENARIOS).yaml

api:
	tests/tools/check-api

size:
	tests/tools/check-size

demo: build
	examples/demo/run

# Opens a shell with the demo's project and a fake AWS, for docs/walkthrough.md.
demo-shell: build
	examples/demo/run -shell

# PLATFORMS=linux/amd64 builds fewer.
dist:
	go run ./packaging -platforms '$(PLATFORMS)'

bench: build
	go run ./tests/bench

docs:
	go run ./docs/generate

clean:
	rm -rf bin dist
