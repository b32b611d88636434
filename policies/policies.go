// Package policies embeds the built-in rules. A rule is one folder, <group>/<rule-id>,
// and nothing registers them: see docs/writing-policies.md.
package policies

import "embed"

// Files holds each rule's rule.rego and the shared library, without their cases.
//
//go:embed */*/*.rego
var Files embed.FS
