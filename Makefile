.PHONY: build test lint docs bench

# Builds ./podlint.
build:
	go build -o podlint ./cmd/podlint

test:
	go test ./...

# Installs the linters on first use.
lint:
	.ci/lint

# Regenerates the rule reference from the rules' metadata.
docs:
	go test ./policies -run TestReference -update

bench:
	go test ./internal/bench -run '^$$' -bench Binary -benchtime 5x
