<component name="ProjectRunConfigurationManager">
  <configuration default="false" name="Attach to Sandtable" type="Remote">
    <module name="game" />
    <option name="USE_SOCKET_TRANSPORT" value="true" />
    <option name="SERVER_MODE" value="false" />
    <option name="HOST" value="127.0.0.1" />
    <option name="PORT" value="5005" />
    <method v="2" />
  </configuration>
</component>
