package cluster

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"path"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podlint/podlint/internal/suggest"
)

const dockerHub = "docker.io"

// pullSecretFlaw follows the kubelet, which skips in silence a pull secret that it cannot use.
func pullSecretFlaw(secret *Object, secretType corev1.SecretType) *SecretFlaw {
	config, hasConfig := findEntry(secret.entries(), corev1.DockerConfigJsonKey)
	switch {
	case secretType == corev1.SecretTypeDockercfg || !secret.listsAllKeys():
		return nil
	case secretType != corev1.SecretTypeDockerConfigJson && hasConfig:
		return &SecretFlaw{Problem: "pullTypeMissing", At: secret.At.in("type")}
	case secretType != corev1.SecretTypeDockerConfigJson:
		return &SecretFlaw{Problem: "pullType", At: secret.At.in("type")}
	}
	var sections map[string]json.RawMessage
	if !config.known || json.Unmarshal([]byte(config.value), &sections) != nil || len(sections) == 0 {
		return nil
	}
	var logins map[string]map[string]any
	if json.Unmarshal(sections["auths"], &logins) != nil {
		return flawIn(config, "noAuths")
	}
	usable, mangled := false, false
	for _, login := range logins {
		auth, _ := login["auth"].(string)
		usable = usable || len(login) > 0
		mangled = mangled || strings.HasSuffix(decodeBase64(auth), "\n")
	}
	switch {
	case !usable && sections["credsStore"] != nil:
		return flawIn(config, "credentialStore")
	case mangled:
		return flawIn(config, "authNewline")
	}
	return registryFlaw(secret, config, logins)
}

// registryFlaw finds an image whose registry the Secret nearly names.
func registryFlaw(secret *Object, config entry, logins map[string]map[string]any) *SecretFlaw {
	for _, r := range secret.referrers {
		if r.Use != "pullSecret" || r.from.pod == nil || len(r.from.pod.Spec.ImagePullSecrets) > 1 {
			continue
		}
		flaw := flawIn(config, "otherRegistry")
		served := false
		for _, container := range r.from.pod.Containers {
			registry := container.Image.Registry
			for address := range logins {
				host := registryHost(address)
				matches, _ := path.Match(host, registry) // A bad pattern matches nothing.
				served = served || matches || hasPlaceholder(host)
				if registry != "" && nearlyRegistry(host, registry) {
					flaw.Registry = registry
				}
			}
		}
		if !served && flaw.Registry != "" {
			return flaw.usedBy(r)
		}
	}
	return nil
}

func registryHost(address string) string {
	host, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(address, "https://"), "http://"), "/")
	if host == "index.docker.io" || host == "registry-1.docker.io" {
		return dockerHub
	}
	return host
}

func nearlyRegistry(host, registry string) bool {
	hostName, _, _ := strings.Cut(host, ":")
	registryName, _, _ := strings.Cut(registry, ":")
	return hostName == registryName || suggest.IsTypo(host, registry) || registry == dockerHub && strings.HasSuffix(host, "hub.docker.com")
}

// tlsFlaw leaves the type alone, since most Ingress controllers read only the keys.
func tlsFlaw(secret *Object, _ corev1.SecretType) *SecretFlaw {
	if !secret.listsAllKeys() {
		return nil
	}
	var pair [2]entry
	for i, key := range []string{corev1.TLSCertKey, corev1.TLSPrivateKeyKey} {
		var found bool
		if pair[i], found = findEntry(secret.entries(), key); !found {
			return &SecretFlaw{Problem: "tlsKeyMissing", Key: key, At: secret.At.in("metadata.name")}
		}
	}
	for _, e := range pair {
		switch {
		case !e.known || e.value == "":
			return nil
		case isPEM(decodeBase64(e.value)):
			return flawIn(e, "encodedTwice")
		case !isPEM(e.value):
			return flawIn(e, "notPEM")
		}
	}
	return keyPairFlaw(pair[0], pair[1])
}

func isPEM(text string) bool { return strings.Contains(text, "-----BEGIN ") }

func keyPairFlaw(certificate, key entry) *SecretFlaw {
	if !strings.Contains(certificate.value, "CERTIFICATE-----") && strings.Contains(key.value, "CERTIFICATE-----") {
		return flawIn(certificate, "swapped")
	}
	if strings.Contains(key.value, "BEGIN ENCRYPTED ") || strings.Contains(key.value, "4,ENCRYPTED") {
		return flawIn(key, "passphrase")
	}
	block, _ := pem.Decode([]byte(certificate.value))
	if block == nil {
		return nil
	}
	if _, err := x509.ParseCertificate(block.Bytes); err != nil {
		return nil
	}
	if _, err := tls.X509KeyPair([]byte(certificate.value), []byte(key.value)); err != nil {
		return flawIn(key, "otherKey")
	}
	return nil
}
