package cluster

import (
	"net"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Socket is a port on which a container listens.
type Socket struct {
	// Port is 0 if only the address is known.
	Port int32 `json:"port,omitempty"`
	// By names what opens or chooses it: an image, a program, a flag or a variable.
	By string `json:"by"`
	// At and Line are where that is written.
	At   Place `json:"at"`
	Line int   `json:"line,omitempty"`
	// Advice says how to listen on every interface, if that is known.
	Advice string `json:"advice"`

	container          *Container
	protocol           corev1.Protocol
	source             socketSource
	speaks             string
	loopback, optional bool
}

// socketSource says how a socket is known.
type socketSource int

const (
	fromProfile socketSource = iota
	fromScript
	// fromSetting is a flag or variable of an unknown program, whose name is the only evidence.
	fromSetting
)

// sockets returns what the container listens on, and whether it certainly opens nothing else.
func (c *Container) sockets() (sockets []Socket, complete bool) {
	if b := c.Behaviour; b != nil && b.RunsServer && (b.ListensKnown || len(b.Listens) > 0) {
		for _, l := range b.Listens {
			sockets = append(sockets, Socket{
				Port: l.Port, By: c.Image.Reference, At: c.Command.At, container: c,
				protocol: corev1.Protocol(l.Protocol), speaks: l.Speaks, loopback: l.Loopback, optional: l.Optional,
			})
		}
		return sockets, b.ListensKnown
	}
	if run := c.Command.Run; run != nil {
		for _, bind := range run.Binds {
			sockets = append(sockets, Socket{
				Port: int32(bind.Port), By: bind.Program, At: c.Command.placeOf(bind.Source), Line: bind.Source.Line, Advice: bind.Advice,
				container: c, protocol: corev1.ProtocolTCP, source: fromScript, loopback: bind.Loopback,
			})
		}
	}
	if len(sockets) == 0 {
		sockets = c.socketFromSettings()
	}
	return sockets, false
}

// The names, in lower case and without separators, by which programs commonly take the address of their main listener.
var (
	portSettings = []string{"port", "serverport", "httpport", "listenport", "appport", "flaskrunport", "aspnetcorehttpports", "quarkushttpport"}
	hostSettings = []string{
		"host", "bind", "bindaddr", "bindaddress", "bindhost", "listen", "listenaddr", "listenaddress", "listenhost",
		"serveraddress", "httpaddr", "httpaddress", "weblistenaddress", "flaskrunhost", "aspnetcoreurls", "quarkushttphost",
	}
)

// socketFromSettings reads flags and variables such as --port, PORT and HOST.
// It finds nothing if they name another machine, as those of a client do.
func (c *Container) socketFromSettings() []Socket {
	socket := Socket{container: c, protocol: corev1.ProtocolTCP, source: fromSetting}
	for s := range c.settings {
		isPort, isHost := spelledAs(s.name, portSettings), spelledAs(s.name, hostSettings)
		if !isPort && !isHost {
			continue
		}
		host, port := splitListenAddress(s.value)
		if host != "" && !isLocal(host) && !isWildcard(host) || isPort && port == 0 {
			return nil
		}
		if port != 0 {
			socket.Port = port
		}
		if isLocal(host) || port != 0 && !socket.loopback {
			socket.By, socket.At = s.name, s.at
		}
		if host != "" {
			socket.loopback = isLocal(host)
		}
	}
	if socket.Port == 0 && !socket.loopback {
		return nil
	}
	return []Socket{socket}
}

// setting is a variable, or a flag with its value. An argument that follows no flag has no name.
type setting struct {
	name, value string
	at          Place
	argument    bool
}

// settings yields the variables whose values are known and no secret, and then the arguments.
func (c *Container) settings(yield func(setting) bool) {
	for _, v := range c.Env {
		// Only what envFrom supplies is commonly overridden, and checking every variable would be quadratic.
		if v.Value != nil && (v.From == "value" || c.variable(v.Name) == v) && !yield(setting{v.Name, *v.Value, v.ValueAt, false}) {
			return
		}
	}
	flag := ""
	for i, word := range c.Command.Argv {
		s := setting{flag, word, c.Command.ArgvAt[i], true}
		if flag = ""; strings.HasPrefix(word, "-") {
			var hasValue bool
			if s.name, s.value, hasValue = strings.Cut(word, "="); !hasValue {
				flag = word
				continue
			}
		}
		if !yield(s) {
			return
		}
	}
}

// spelledAs reports whether the name is one of the list but for case and separators.
func spelledAs(name string, list []string) bool {
	var buffer [32]byte
	folded := buffer[:0]
	for _, b := range []byte(strings.TrimPrefix(name, "-D")) {
		if lower := b | ' '; 'a' <= lower && lower <= 'z' || '0' <= b && b <= '9' {
			folded = append(folded, lower)
		}
	}
	return slices.Contains(list, string(folded))
}

// splitListenAddress reads "8080", ":8080", "0.0.0.0" or "http://+:8080".
func splitListenAddress(text string) (host string, port int32) {
	if _, rest, found := strings.Cut(text, "://"); found {
		text = strings.TrimSuffix(rest, "/")
	}
	if port := parsePort(text); port != 0 {
		return "", port
	}
	if host, number, err := net.SplitHostPort(text); err == nil {
		return host, parsePort(number)
	}
	return text, 0
}

// parsePort returns 0 for what is no port.
func parsePort(text string) int32 {
	if text == "" || !isDigit(text[0]) {
		return 0
	}
	port, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return 0
	}
	return int32(port)
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isLocal(host string) bool { return host == "localhost" || host == "127.0.0.1" || host == "::1" }

func isWildcard(host string) bool {
	return slices.Contains([]string{"0.0.0.0", "::", "[::]", "*", "+"}, host)
}

// mentionsPort reports whether the container's arguments, variables or mounted files hold the number.
func (c *Container) mentionsPort(port int32) bool {
	number := strconv.Itoa(int(port))
	return c.mentions(func(text string) bool { return holdsOwnPort(text, number) })
}

// mentions reports whether the test holds for an argument, a variable or a mounted file.
func (c *Container) mentions(holds func(text string) bool) bool {
	return slices.ContainsFunc(c.Command.Argv, holds) ||
		c.Image.Config != nil && slices.ContainsFunc(c.Image.Config.Env, holds) ||
		slices.ContainsFunc(c.Env, func(v *Variable) bool { return holds(v.content) }) ||
		slices.ContainsFunc(c.Mounts, func(m *Mount) bool {
			return slices.ContainsFunc(m.Files, func(f *File) bool { return holds(f.entry.value) })
		})
}

// holdsOwnPort passes over a number that is part of a longer one, or the port of a URL of another host.
func holdsOwnPort(text, number string) bool {
	for start := 0; ; start += len(number) {
		i := strings.Index(text[start:], number)
		if i < 0 {
			return false
		}
		start += i
		before, after := text[:start], text[start+len(number):]
		if before != "" && isDigit(before[len(before)-1]) || after != "" && isDigit(after[0]) {
			continue
		}
		lead := strings.TrimRightFunc(strings.TrimSuffix(before, ":"), isHostRune)
		host := strings.TrimSuffix(before[len(lead):], ":")
		if !strings.HasSuffix(lead, "://") || host == "" || isLocal(host) || isWildcard(host) {
			return true
		}
	}
}

func isHostRune(r rune) bool { return isNameRune(r) || r == '.' || r == '_' || r >= 'A' && r <= 'Z' }
