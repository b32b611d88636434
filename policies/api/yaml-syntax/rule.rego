# METADATA
# title: kubectl cannot read the file
# description: |
#   The text is not YAML or JSON as kubectl reads it. The message names the cause, such as a tab, a non-breaking
#   space, a missing space after `:`, an unquoted `*`, a merge-conflict marker or the file's encoding. Input that is
#   past a limit on size, nesting or aliases is reported here too. The file's other documents are still linted.
#
#   It is a note when the file's keys show that it is not a manifest. A template is reported as
#   `unrendered-template`, and JSON that is not a manifest is skipped.
# custom:
#   severity: error
#   symptom: error converting YAML to JSON
#   help: correct the syntax at this line
package api["yaml-syntax"]
