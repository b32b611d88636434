package apiserver

import (
	"strings"

	"github.com/podlint/podlint/internal/lazy"
)

// rewording replaces a detail of the server's that speaks of standards, or leaves the remedy unsaid.
type rewording struct {
	// match is part of the server's detail. An empty detail keeps the server's.
	match, detail, help string
}

var rewordings = []rewording{
	{selectorMismatch, "they do not match the selector", "give the pod template every label that spec.selector asks for"},
	{"RFC 1123 subdomain", "only lower-case letters, digits, '-' and '.' are allowed, with a letter or digit at each end", "write it like my-name or example.com"},
	{"RFC 1123 label", "only lower-case letters, digits and '-' are allowed, with a letter or digit at each end", "write it like my-name"},
	{"DNS-1035 label", "only lower-case letters, digits and '-' are allowed, with a letter first and a letter or digit last", "write it like my-name"},
	{"a valid label must be", "only letters, digits, '-', '_' and '.' are allowed, with a letter or digit at each end", "replace the other characters with '_', or keep the text in an annotation"},
	{"name part must consist", "only letters, digits, '-', '_' and '.' are allowed, with a letter or digit at each end", "write it like my-name or example.com/my-name"},
	{"a valid label key must consist", "only letters, digits, '-', '_' and '.' are allowed, after at most one prefix that ends in '/'", "write it like my-name or example.com/my-name"},
	{"a valid config key", "only letters, digits, '-', '_' and '.' are allowed", "rename the key; a volume's `items` can still give the file any path"},
	{"a valid percent string", "a string here must be a percentage", `write a whole number with no quotes, or a percentage such as "25%"`},
	{"must contain at least one letter", "a port's name needs a letter", "write a name such as http, or, where the field takes one, a number with no quotes"},
	{"characters and match regex", "it is not the name of a kernel parameter", "write it like net.core.somaxconn"},
	{`spec.version+"."+spec.group`, "it must be the version and the group, joined by a dot", "write it like v1beta1.metrics.k8s.io"},
	{"field label not supported", "a pod cannot be given that field", "use metadata.name, metadata.namespace, metadata.uid, metadata.labels['KEY'], metadata.annotations['KEY'], spec.nodeName, spec.serviceAccountName, status.hostIP or status.podIP"},
	{"must be a standard resource", "it is no resource that Kubernetes knows", "use a name such as cpu or memory, or one with a domain, such as example.com/gpu; a quota counts objects as count/deployments.apps"},
	{"must not contain dots", "", "replace the dots with '-'"},
	{"leading or trailing whitespace", "", "remove the spaces around it"},
	{"empty selector is invalid", "it is empty", "list the pod template's labels under spec.selector.matchLabels"},
	{"value must be empty when `operator` is 'Exists'", "", "remove the value, or set `operator: Equal`"},
	{outsideNodePorts, "", "choose a port in that range, or leave it out to be given one; for a cluster with another range, set --node-port-range"},
	{"must be less than or equal to cpu limit", "", "lower the request, or raise the limit"},
	{"must be less than or equal to memory limit", "", "lower the request, or raise the limit; 1G is less than 1Gi"},
	{"must specify a handler type", "it has no action", "add one of httpGet, tcpSocket, grpc or exec"},
	{"may not specify more than 1 ", "", "keep one of them; a missing `- ` joins two items of a list into one"},
	{"must be a relative path", "", "remove the leading '/'"},
	{"must be an absolute path", "", "start it with '/'"},
	{"must be no more than", "", "make it shorter"},
	{"expected exactly 5 fields", "", "write minute, hour, day of the month, month and day of the week, as in \"0 3 * * *\""},
	{"name or generateName is required", "", "add `name` under metadata"},
	{`valid values: "OnFailure", "Never"`, "a Job's pods cannot use the default, Always", "set `restartPolicy` to OnFailure or Never in the pod template"},
}

// noise matches what a detail says of regular expressions, Go functions and request bodies.
var noise = lazy.Regexp(`(?s) ?\((e\.g\. [^()]*)?regex used for validation is .*\)$|: strconv\.\w+: .*|^\S* ?in body |^"\S*" |\n.*`)

// plainDetail returns the server's reason in plain words, and the remedy where one is known.
func plainDetail(c cause) (detail, help string) {
	if isQuotedNumber(c) {
		return "in quotes, it is not read as a number", "remove the quotes: " + c.value
	}
	detail = strings.TrimRight(noise().ReplaceAllString(c.Detail, ""), ". ")
	for _, r := range rewordings {
		if strings.Contains(c.Detail, r.match) {
			if r.detail != "" {
				detail = r.detail
			}
			return detail, r.help
		}
	}
	if lastKey(c.field) == "schedule" {
		help = "write minute (0-59), hour (0-23), day of the month (1-31), month (1-12) and day of the week (0-6), as in \"0 3 * * *\""
	}
	return detail, help
}
