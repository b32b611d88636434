package cluster

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podlint/podlint/internal/image"
)

// ProbeConflict is the first HTTP probe that is at odds with the container in one way.
type ProbeConflict struct {
	Use string `json:"use"`
	At  Place  `json:"at"`
	// Kind is one of:
	//   - "tls": it speaks plain HTTP to a port that is set up for TLS;
	//   - "grpc": it speaks HTTP/1 to a port that is named for gRPC;
	//   - "prefix": its path lacks the prefix under which everything is served;
	//   - "port": the health checks have another port;
	//   - "loopback": they listen on the loopback address;
	//   - "host": the server answers only to listed host names, and it sends the pod's address.
	Kind string `json:"kind"`
	// By names the evidence, ByAt is its place, and Meant the prefix, port or host that it gives.
	By    string `json:"by"`
	ByAt  Place  `json:"byAt"`
	Meant string `json:"meant"`
}

// The names, as spelledAs compares them, of the settings that decide how a server is probed.
var (
	securePortSettings = []string{"secureport", "httpsport", "tlsport", "securelistenaddress"}
	certSettings       = []string{"tlscertfile", "tlscert", "tlscertpath", "certfile", "sslcertfile", "serversslkeystore", "serversslcertificate"}
	healthSettings     = []string{"healthprobebindaddress", "healthprobeaddr", "healthaddr", "healthport", "healthzport", "managementserverport"}
	prefixSettings     = []string{
		"serverservletcontextpath", "servercontextpath", "springwebfluxbasepath", "micronautservercontextpath", "quarkushttprootpath",
		"webrouteprefix", "kchttprelativepath", "httprelativepath", "sonarwebcontext", "nexuscontext",
	}
)

// httpSettings holds the last setting of each kind. One that is absent has no name.
type httpSettings struct {
	securePort, cert, health, prefix, externalURL, hosts setting
	// aside is set when some setting may give the health checks a port or path of their own.
	aside bool
}

func (c *Container) httpSettings() (h httpSettings) {
	for s := range c.settings {
		switch {
		case s.at == c.At.in("image") || s.value == "":
		case spelledAs(s.name, securePortSettings):
			h.securePort = s
		// SSL_CERT_FILE is OpenSSL's list of authorities.
		case spelledAs(s.name, certSettings) && s.name != "SSL_CERT_FILE":
			h.cert = s
		case spelledAs(s.name, healthSettings):
			h.health, h.aside = s, true
		case spelledAs(s.name, prefixSettings):
			h.prefix = s
		case s.name == "JENKINS_OPTS" && strings.Contains(s.value, "--prefix="):
			_, rest, _ := strings.Cut(s.value, "--prefix=")
			s.value, _, _ = strings.Cut(rest, " ")
			h.prefix = s
		case s.name == "--web.external-url":
			h.externalURL = s
		case s.name == "ALLOWED_HOSTS" || s.name == "DJANGO_ALLOWED_HOSTS":
			h.hosts = s
		case strings.HasPrefix(s.name, "MANAGEMENT_") || strings.Contains(s.name, "management") || strings.Contains(s.name, "HTTP_MANAGEMENT"):
			h.aside = h.aside || containsAny(strings.ToLower(s.name), []string{"port", "path"})
		}
	}
	if h.health.name == "" && !h.aside && c.hasManagementPort() {
		h.health = setting{name: "Keycloak 25 or later", value: keycloakManagementPort, at: c.At.in("image")}
	}
	return h
}

const keycloakManagementPort = "9000"

// hasManagementPort is true of a Keycloak that serves its health checks on a port of their own, as it does from version 25.
func (c *Container) hasManagementPort() bool {
	if c.Behaviour == nil || c.Image.Repository != "keycloak/keycloak" || c.EnvOpen || c.mounted("/opt/keycloak/conf") {
		return false
	}
	for s := range c.settings {
		if containsAny(strings.ToLower(s.name), []string{"observability", "management"}) {
			return false
		}
	}
	return slices.ContainsFunc(c.Behaviour.Listens, func(l image.Listener) bool { return l.Port == parsePort(keycloakManagementPort) })
}

func (c *Container) checkProbes() {
	if !slices.ContainsFunc(c.Probes, func(p *Probe) bool { return p.Spec.HTTPGet != nil }) {
		return
	}
	h := c.httpSettings()
	for _, probe := range c.Probes {
		port := c.probedPort(probe)
		if probe.Spec.HTTPGet == nil || port == 0 {
			continue
		}
		for _, conflict := range []*ProbeConflict{
			c.protocolConflict(probe, port, h), c.healthConflict(probe, port, h.health), c.prefixConflict(probe, port, h), c.hostConflict(probe, h.hosts),
		} {
			if conflict != nil && !slices.ContainsFunc(c.ProbeConflicts, func(other *ProbeConflict) bool { return other.Kind == conflict.Kind }) {
				conflict.Use, conflict.At = probe.Use, probe.At
				c.ProbeConflicts = append(c.ProbeConflicts, conflict)
			}
		}
	}
}

func (s setting) conflict(kind, meant string) *ProbeConflict {
	return &ProbeConflict{Kind: kind, By: s.name, ByAt: s.at, Meant: meant}
}

// portName returns the name that the container gives a port, and its place.
func (c *Container) portName(port int32) (string, Place) {
	for i, declared := range c.Spec.Ports {
		if declared.ContainerPort == port {
			return declared.Name, c.At.in("ports").item(i).in("name")
		}
	}
	return "", Place{}
}

func (c *Container) protocolConflict(probe *Probe, port int32, h httpSettings) *ProbeConflict {
	if probe.Spec.HTTPGet.Scheme == corev1.URISchemeHTTPS {
		return nil
	}
	for _, other := range c.Probes {
		if get := other.Spec.HTTPGet; get != nil && get.Scheme == corev1.URISchemeHTTPS && c.probedPort(other) == port {
			return &ProbeConflict{Kind: "tls", By: "its " + other.Use, ByAt: other.At.in("httpGet.scheme")}
		}
	}
	name, nameAt := c.portName(port)
	_, securePort := splitListenAddress(h.securePort.value)
	switch {
	case securePort == port:
		return h.securePort.conflict("tls", "")
	case name == "https":
		return &ProbeConflict{Kind: "tls", By: "the port's name", ByAt: nameAt}
	case name == "grpc" && len(c.Spec.Ports) == 1 && c.Behaviour == nil:
		return &ProbeConflict{Kind: "grpc", By: "the port's name", ByAt: nameAt}
	// A certificate may be for a second listener, so the probed port must be the only one in sight.
	case h.cert.name != "" && securePort == 0 && !h.aside && len(c.Spec.Ports) == 1 && nameAt.object != nil && c.hasOnePort(port) &&
		!containsAny(name, []string{"health", "metrics"}):
		return h.cert.conflict("tls", "")
	}
	return nil
}

// hasOnePort reports whether no setting names another port to listen on.
func (c *Container) hasOnePort(port int32) bool {
	for s := range c.settings {
		host, other := splitListenAddress(s.value)
		listens := host == "" || isWildcard(host)
		if listens && other != 0 && other != port && containsAny(strings.ToLower(s.name), []string{"port", "addr", "listen", "bind"}) {
			return false
		}
	}
	return true
}

func (c *Container) healthConflict(probe *Probe, port int32, health setting) *ProbeConflict {
	host, own := splitListenAddress(health.value)
	page := probe.Spec.HTTPGet.Path
	// Spring Boot can repeat its checks on the main port, under other paths.
	isCheck := strings.Contains(page, "/actuator/") || health.at == c.At.in("image") && strings.Contains(page, "/health") ||
		!containsAny(health.name, []string{"management", "MANAGEMENT"}) && (page == "/healthz" || page == "/readyz")
	switch {
	case own == port && isLocal(host):
		return health.conflict("loopback", "")
	case own != 0 && own != port && isCheck && len(c.pod.Spec.Containers) == 1:
		return health.conflict("port", strconv.Itoa(int(own)))
	}
	return nil
}

func (c *Container) prefixConflict(probe *Probe, port int32, h httpSettings) *ProbeConflict {
	page, by := "/"+strings.TrimPrefix(probe.Spec.HTTPGet.Path, "/"), h.prefix
	// The servers of the Prometheus project take the prefix from their public URL, unless they are given one.
	if by.name == "" && h.externalURL.name != "" && strings.HasPrefix(page, "/-/") {
		if public, err := url.Parse(h.externalURL.value); err == nil && public.Host != "" {
			by = setting{name: h.externalURL.name, value: public.Path, at: h.externalURL.at}
		}
	}
	prefix := "/" + strings.Trim(by.value, "/")
	// The root commonly redirects, and a second port may be for health checks alone.
	secondPort := len(c.Spec.Ports) > 1 && c.Spec.Ports[0].ContainerPort != port
	if prefix == "/" || page == "/" || h.aside || secondPort || hasPlaceholder(prefix+page) || strings.HasPrefix(page, prefix) {
		return nil
	}
	return by.conflict("prefix", prefix+page)
}

func (c *Container) hostConflict(probe *Probe, hosts setting) *ProbeConflict {
	if hosts.name == "" || strings.ContainsAny(hosts.value, "*$") {
		return nil
	}
	namesHost := slices.ContainsFunc(probe.Spec.HTTPGet.HTTPHeaders, func(h corev1.HTTPHeader) bool { return strings.EqualFold(h.Name, "Host") })
	// A program that is told its own address, or a range, can add that to the list.
	knowsAddress := slices.ContainsFunc(c.Env, func(v *Variable) bool { return strings.HasSuffix(v.Name, "_IP") || strings.Contains(v.Name, "CIDR") })
	names := strings.FieldsFunc(hosts.value, func(r rune) bool { return !isHostRune(r) })
	if namesHost || knowsAddress || len(names) == 0 {
		return nil
	}
	return hosts.conflict("host", strings.TrimPrefix(names[0], "."))
}
