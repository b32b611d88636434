package image

import "testing"

// TestUsers holds the releases at which images changed their USER, which decides whether runAsNonRoot can pass.
func TestUsers(t *testing.T) {
	catalog := newTestCatalog(t, Options{})
	for reference, want := range map[string]string{
		"prom/statsd-exporter:v0.22.2":                   "nobody",
		"prom/statsd-exporter:v0.22.4":                   "65534",
		"prom/statsd-exporter:master":                    "?",
		"quay.io/prometheus/node-exporter":               "nobody",
		"quay.io/prometheus/node-exporter:v1-distroless": "?",
		"prom/pushgateway:v1.9.0":                        "65534",
		"prom/blackbox-exporter:v0.25.0":                 "",
		"grafana/loki:2.6.1":                             "loki",
		"grafana/loki:2.7.0":                             "10001",
		"grafana/tempo:2.4.2":                            "root",
		"coredns/coredns:1.10.1":                         "root",
		"registry.k8s.io/coredns/coredns:v1.11.1":        "nonroot:nonroot",
		"cloudflare/cloudflared:2024.8.2":                "nonroot",
		"cloudflare/cloudflared":                         "65532:65532",
		"gcr.io/cloudsql-docker/gce-proxy:1.17":          "nonroot",
		"gcr.io/cloudsql-docker/gce-proxy:1.33.2":        "65532",
	} {
		got := "?"
		if config := catalog.Lookup(reference).Config; config != nil {
			got = config.User
		}
		if got != want {
			t.Errorf("%s: user %q, want %q", reference, got, want)
		}
	}
}

func TestLinksWithoutConfig(t *testing.T) {
	catalog := newTestCatalog(t, Options{})
	for reference, want := range map[string]string{
		"ghcr.io/paperless-ngx/paperless-ngx:2.11": "PAPERLESS_PORT",
		"louislam/uptime-kuma:1.12.1":              "UPTIME_KUMA_PORT",
		"louislam/uptime-kuma:1":                   "",
	} {
		img, got := catalog.Lookup(reference), ""
		for _, link := range img.Links {
			got += link.Env
		}
		if got != want || img.Config != nil {
			t.Errorf("%s: links %q and config %v, want %q and none", reference, got, img.Config, want)
		}
	}
}
