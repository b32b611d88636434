package manifest

import (
	"encoding/base64"
	"encoding/json"
	"math"
	"strconv"
	"strings"
)

type scalarKind uint8

const (
	stringScalar scalarKind = iota
	nullScalar
	boolScalar
	intScalar
	floatScalar
)

// scalar is a value as kubectl reads it, which is by the rules of YAML 1.1.
type scalar struct {
	kind scalarKind
	// text is the string, or the JSON of any other kind; empty for a float that JSON lacks.
	text  string
	float float64
}

// IsPlainString reports whether kubectl reads text, written without quotes, as a string.
func IsPlainString(text string) bool { return resolvePlain(text).kind == stringScalar }

func (n *node) scalar() (scalar, error) {
	switch {
	case n.tag != "":
		return n.taggedScalar()
	case n.style == Plain:
		return resolvePlain(n.value), nil
	}
	return scalar{text: n.value}, nil
}

func (n *node) taggedScalar() (scalar, error) {
	value := resolvePlain(n.value)
	var fits bool
	switch n.tag {
	case "!!null":
		fits = value.kind == nullScalar
	case "!!bool":
		fits = value.kind == boolScalar
	case "!!int":
		fits = value.kind == intScalar
	case "!!float":
		fits = value.kind == intScalar || value.kind == floatScalar
	case "!!binary":
		decoded, err := base64.StdEncoding.DecodeString(n.value)
		value, fits = scalar{text: string([]rune(string(decoded)))}, err == nil
	default:
		value, fits = scalar{text: n.value}, true
	}
	if !fits {
		return value, n.fault("the value is not what its tag "+n.tag+" says", "remove the tag, or correct the value")
	}
	return value, nil
}

func resolvePlain(text string) scalar {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return scalar{kind: nullScalar, text: "null"}
	case "y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON":
		return scalar{kind: boolScalar, text: "true"}
	case "n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF":
		return scalar{kind: boolScalar, text: "false"}
	case ".nan", ".NaN", ".NAN":
		return floatOf(math.NaN())
	case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF":
		return floatOf(math.Inf(1))
	case "-.inf", "-.Inf", "-.INF":
		return floatOf(math.Inf(-1))
	}
	switch c := text[0]; {
	case c == '.':
		if f, err := strconv.ParseFloat(text, 64); err == nil {
			return floatOf(f)
		}
	case c == '+' || c == '-' || '0' <= c && c <= '9':
		return resolveNumber(text)
	}
	return scalar{text: text}
}

func resolveNumber(text string) scalar {
	if len(text) < 19 && text[0] != '0' && consistsOf(text, "0123456789") {
		return scalar{kind: intScalar, text: text}
	}
	if !consistsOf(text, "0123456789+-._abcdefABCDEFoOxX") {
		return scalar{text: text}
	}
	digits := strings.ReplaceAll(text, "_", "")
	if i, err := strconv.ParseInt(digits, 0, 64); err == nil {
		return scalar{kind: intScalar, text: strconv.FormatInt(i, 10)}
	}
	if u, err := strconv.ParseUint(digits, 0, 64); err == nil {
		return scalar{kind: intScalar, text: strconv.FormatUint(u, 10)}
	}
	if f, err := strconv.ParseFloat(digits, 64); err == nil {
		return floatOf(f)
	}
	if signed, found := strings.CutPrefix(digits, "0b"); found {
		if i, err := strconv.ParseInt(signed, 2, 64); err == nil {
			return scalar{kind: intScalar, text: strconv.FormatInt(i, 10)}
		}
	}
	return scalar{text: text}
}

func consistsOf(text, characters string) bool { return strings.TrimLeft(text, characters) == "" }

func floatOf(f float64) scalar {
	value := scalar{kind: floatScalar, float: f}
	if text, err := json.Marshal(f); err == nil {
		value.text = string(text)
	}
	return value
}

// keyName returns the string that kubectl makes of a mapping's key.
func (n *node) keyName() (string, error) {
	key := n.resolved()
	if key.kind != scalarNode {
		return "", n.fault("a key is a mapping or a list", "put the text in quotes if it is meant as a string")
	}
	value, err := key.scalar()
	switch {
	case err != nil:
		return "", err
	case value.kind == nullScalar:
		return "", n.fault("a key is empty or null", "write the key, in quotes if it is the word null")
	case value.kind == floatScalar:
		name := strconv.FormatFloat(value.float, 'g', -1, 32)
		return strings.NewReplacer("+Inf", ".inf", "-Inf", "-.inf", "NaN", ".nan").Replace(name), nil
	}
	return value.text, nil
}

func (n *node) fault(message, help string) *fault {
	return &fault{span: span{n.start, n.start + max(1, len(n.value))}, message: message, help: help}
}
