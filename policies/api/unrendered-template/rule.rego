# METADATA
# title: A template or placeholder kept something from being checked
# description: |
#   The file holds `{{ }}` or `{% %}` outside a Helm chart, or a field holds a placeholder such as `${VAR}` that
#   another tool fills in. What it stands for is unknown, so it is never an error. To check it, render the file and
#   pipe the result to `podlint -`.
#
#   It stays quiet when braces are only text within a string, as in Prometheus rules and Argo workflows.
# custom:
#   severity: note
#   symptom: not checked
#   help: render it, and pipe the result to `podlint -`
package api["unrendered-template"]
