// Go's parser. __init__.py has the protocol.
package main

import (
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"runtime"
	"strings"
	"time"
)

type object = map[string]any

func parse(text string, base *string) (*url.URL, error) {
	if base == nil {
		return url.Parse(text)
	}
	parent, err := url.Parse(*base)
	if err != nil {
		return nil, err
	}
	return parent.Parse(text)
}

// Path, Fragment, Username and Password are decoded, so their escaped forms stand in for them.
func fields(u *url.URL) object {
	found := object{
		"href": u.String(), "scheme": u.Scheme, "username": nil, "password": nil,
		"hostname": u.Hostname(), "port": u.Port(), "pathname": u.EscapedPath(),
		"query": u.RawQuery, "fragment": u.EscapedFragment(),
	}
	if u.Opaque != "" {
		found["pathname"] = u.Opaque
	}
	if u.RawQuery == "" && !u.ForceQuery {
		found["query"] = nil
	}
	if u.User != nil {
		username, password, hasPassword := strings.Cut(u.User.String(), ":")
		found["username"] = username
		if hasPassword {
			found["password"] = password
		}
	}
	return found
}

// The Host header of a request that is written to memory.
func hostHeader(u *url.URL) (string, error) {
	request, err := http.NewRequest("GET", u.String(), nil)
	if err != nil {
		return "", err
	}
	var written strings.Builder
	err = request.Write(&written)
	_, rest, _ := strings.Cut(written.String(), "\r\nHost: ")
	host, _, _ := strings.Cut(rest, "\r\n")
	return host, err
}

func answer(text string, base *string) object {
	start := time.Now()
	u, err := parse(text, base)
	if err != nil {
		return object{"error": err.Error(), "seconds": time.Since(start).Seconds()}
	}
	found := fields(u)
	seconds := time.Since(start).Seconds()
	if u.Host != "" && (u.Scheme == "http" || u.Scheme == "https") { // A client sends no other.
		if host, err := hostHeader(u); err == nil {
			found["host"] = host
		} else {
			found["remark"] = "net/http writes no request: " + err.Error()
		}
	}
	return object{"fields": found, "seconds": seconds}
}

func main() {
	input, output := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var request []*string
		if input.Decode(&request) != nil {
			return
		}
		if len(request) == 1 {
			output.Encode(object{"version": strings.TrimPrefix(runtime.Version(), "go")})
		} else {
			output.Encode(answer(*request[1], request[2]))
		}
	}
}
