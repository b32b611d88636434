# METADATA
# title: A Secret value was damaged in encoding
# description: |
#   `echo password | base64` encodes a newline too, and an environment variable keeps it: the password then differs
#   from the one that people type, and breaks the files and URLs that it is put into. Plain text under `data` that
#   happens to be valid base64 decodes to bytes that no variable can hold, and so does UTF-16 from PowerShell.
#
#   A note for a value that is still base64 text when it arrives, since some programs want that; a warning if the
#   variable is named for a URL, host, port or path.
#
#   Quiet on values that are only mounted as files, on documents such as PEM, JSON and YAML, and on encrypted values.
# custom:
#   severity: warning
#   symptom: authentication fails with the right password
#   help: encode it with `printf %s VALUE | base64`, or write it plainly under `stringData`
#   subject: Secret
#   needs: [mangledValues]
package reference["secret-value-mangled"]

findings contains object.union(finding, object.get(_overrides, flaw.problem, {})) if {
	some flaw in input.mangledValues

	finding := {
		"at": flaw.at,
		"conceal": true,
		"message": sprintf(
			"key %q of %s %s, and %s takes it as %s",
			[flaw.key, input.title, _problems[flaw.problem], flaw.consumer.title, flaw.variable],
		),
		"label": _problems[flaw.problem],
		"related": [{"at": flaw.consumerAt, "label": "used as a variable"}],
	}
}

_problems := {
	"binary": "decodes to bytes that are not text",
	"echoFlag": "begins with echo's -n and ends in a newline",
	"encodedAddress": "arrives as base64 text",
	"newline": "ends in a newline",
	"stillEncoded": "arrives as base64 text",
}

_overrides := {
	"binary": {"symptom": "CreateContainerError: invalid UTF-8, or a NUL in the environment"},
	"encodedAddress": {
		"symptom": "no such host, or an invalid URL",
		"help": "encode it once under `data`, or not at all under `stringData`",
	},
	"stillEncoded": {"severity": "note", "help": "encode it once under `data`, or not at all under `stringData`"},
}
