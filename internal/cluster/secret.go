package cluster

import (
	"encoding/base64"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	corev1 "k8s.io/api/core/v1"
)

// SecretFlaw is a way in which a Secret fails something that uses it. It never holds any part of a value.
type SecretFlaw struct {
	// Problem names the flaw: see mangling, pullSecretFlaw and tlsFlaw.
	Problem string `json:"problem"`
	Key     string `json:"key"`
	At      Place  `json:"at"`
	// Consumer uses it at ConsumerAt.
	Consumer   *Identity `json:"consumer"`
	ConsumerAt Place     `json:"consumerAt"`
	// Variable is the environment variable that gets the value.
	Variable string `json:"variable"`
	// Registry is that of the consumer's image.
	Registry string `json:"registry"`
	// Certain is set when this is the Secret that the consumer gets.
	Certain bool `json:"certain"`
}

func (c *Cluster) joinSecrets() {
	if len(c.byKind[secretKind]) == 0 {
		return
	}
	seen := map[Place]bool{}
	for _, pod := range c.pods {
		for _, container := range pod.Containers {
			for _, variable := range container.Env {
				if variable.From == secretKind.Kind && variable.ValueAt.object != nil && !seen[variable.ValueAt] {
					seen[variable.ValueAt] = true
					joinMangling(variable, pod.Owner)
				}
			}
		}
	}
	for _, secret := range c.byKind[secretKind] {
		if typed, ok := secret.Typed.(*corev1.Secret); ok && secret.origin == nil && !secret.unknownAt("type") {
			secret.Unfitness = unfitness(secret, typed.Type)
		}
	}
}

func joinMangling(variable *Variable, consumer *Identity) {
	secret, at := variable.ValueAt.object, variable.ValueAt
	if secret.unknownAt(at.field) {
		return
	}
	problem := mangling(variable.content, at.field.Within("data"))
	if isEncodedAddress(variable) {
		problem = "encodedAddress"
	}
	if problem != "" {
		steps := at.field.Steps()
		secret.MangledValues = append(secret.MangledValues, &SecretFlaw{
			Problem: problem, Key: steps[len(steps)-1].Key, At: at, Consumer: consumer, ConsumerAt: variable.At, Variable: variable.Name,
		})
	}
}

// mangling says what went wrong in encoding a value that is used as a variable, if anything.
func mangling(value string, encoded bool) string {
	line := strings.TrimRight(value, "\r\n")
	switch {
	case encoded && (!utf8.ValidString(value) || strings.ContainsRune(value, 0)):
		return "binary"
	case line == "" || isDocument(line):
		return ""
	case encoded && strings.HasPrefix(value, "-n ") && line != value:
		return "echoFlag"
	case line != value:
		return "newline"
	case strings.HasSuffix(value, "=") && isText(decodeBase64(value)):
		return "stillEncoded"
	}
	return ""
}

// isEncodedAddress is true of base64 text in a variable that is named for an address, which no program decodes.
func isEncodedAddress(variable *Variable) bool {
	if !slices.ContainsFunc(addressSuffixes, func(suffix string) bool { return strings.HasSuffix(variable.Name, "_"+suffix) }) ||
		containsAny(variable.Name, []string{"64", "ENC"}) {
		return false
	}
	decoded := decodeBase64(variable.content)
	return isText(decoded) && (strings.HasSuffix(variable.content, "=") || strings.Contains(decoded, "://"))
}

// isDocument is true of what a parser reads, to which a last newline means nothing.
func isDocument(text string) bool {
	return strings.ContainsAny(text, "\n") || strings.ContainsAny(text[:1], "{[<") || strings.HasPrefix(text, "ssh-") || strings.Contains(text, ": ")
}

func isText(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsPrint(r) && r != '\n' })
}

// decodeBase64 returns "" for what is not base64.
func decodeBase64(text string) string {
	decoded, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return ""
	}
	return string(decoded)
}

// unfitness gives each use of a Secret at most one flaw, with the first consumer that it fails.
func unfitness(secret *Object, secretType corev1.SecretType) []*SecretFlaw {
	var flaws []*SecretFlaw
	for _, check := range []struct {
		use  string
		flaw func(*Object, corev1.SecretType) *SecretFlaw
	}{{"pullSecret", pullSecretFlaw}, {"tls", tlsFlaw}} {
		first := slices.IndexFunc(secret.referrers, func(r *Reference) bool { return r.Use == check.use && r.Target != nil })
		if first < 0 {
			continue
		}
		if flaw := check.flaw(secret, secretType); flaw != nil {
			if flaw.Consumer == nil {
				flaw.usedBy(secret.referrers[first])
			}
			flaws = append(flaws, flaw)
		}
	}
	return flaws
}

func (f *SecretFlaw) usedBy(r *Reference) *SecretFlaw {
	f.Consumer, f.ConsumerAt, f.Certain = &r.from.Identity, r.At, r.Certain
	return f
}

func flawIn(e entry, problem string) *SecretFlaw {
	return &SecretFlaw{Problem: problem, Key: e.key, At: e.at}
}
