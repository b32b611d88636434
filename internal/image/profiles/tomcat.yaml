version: 1
images: [tomcat]
sources: ['docker-library/tomcat: Dockerfile.template']
config: {cmd: [catalina.sh, run], workingDir: /usr/local/tomcat}
programs: {has: [sh, bash, java]}
server: {when: arg.* == run, firstStartSeconds: 10}
ports:
  - port: file./usr/local/tomcat/conf and unknown or script and unknown or 8080
    speaks: http
    pages: (version >= 9.0.31 or version == 8.5 and version >= 8.5.51) and not (script or file./usr/local/tomcat) and 'none'
files:
  - {path: /usr/local/tomcat/conf/server.xml, when: server, log: Unable to load server configuration}
  - {path: /usr/local/tomcat/conf/context.xml}
  - {path: /usr/local/tomcat/conf/web.xml}
  - {path: /usr/local/tomcat/conf/tomcat-users.xml}
  - {path: /usr/local/tomcat/bin/catalina.sh, when: server}
writes:
  - {path: /usr/local/tomcat/temp, unverified: true}
  - {path: /usr/local/tomcat/work, unverified: true}
