# METADATA
# title: A container declares the SSH port
# description: |
#   An SSH server is a way in that the API server's access control and audit log do not see.
#
#   Quiet on UDP, and on other ports, such as those that Git and SFTP servers usually move to.
# custom:
#   severity: warning
#   symptom: a way in that bypasses RBAC
#   help: use `kubectl exec` or `kubectl debug`
#   subject: container
#   needs: [spec.ports]
package security["ssh-port-declared"]

findings contains finding if {
	some i, port in input.spec.ports
	port.containerPort == 22
	object.get(port, "protocol", "TCP") == "TCP"
	finding := {
		"field": ["ports", i, "containerPort"],
		"message": sprintf("%s declares port 22, which is SSH", [input.title]),
	}
}
