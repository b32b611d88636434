package lint

import (
	"io"

	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/policy"
)

// Options say what to lint, and what world to assume.
type Options struct {
	// Paths are files and folders; "-" is Stdin.
	Paths []string
	Stdin io.Reader
	// Rules are those to run.
	Rules []*policy.Rule
	// MinSeverity hides the findings below it. They are still counted.
	MinSeverity finding.Severity

	KubernetesVersion string
	NodePortRange     string
	Namespace         string
	ClosedWorld       bool
	NoContext         bool
	// Images is a lock, or the output of docker image inspect.
	Images string
	// CRDs are files and folders that hold CustomResourceDefinitions.
	CRDs []string
	// ValueFiles and Set are given to every Helm chart.
	ValueFiles []string
	Set        []string

	// Exhaustive is for testing rules: see policy.Engine.
	Exhaustive bool
}
