<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by pom.xml, which supplies the folders and the class path. -->
<project default="engine" basedir="../..">
  <property name="engine" location="${project.build.outputDirectory}/org/bloomscope/export/site/engine.js"/>
  <property name="classes" location="${project.build.directory}/browser-classes"/>

  <uptodate property="engine.current" targetfile="${engine}">
    <srcfiles dir="." includes="pom.xml src/browser/** src/main/**" excludes="**/desktop/** **/cli/**"/>
  </uptodate>

  <target name="engine" unless="engine.current">
    <delete dir="${classes}"/>
    <mkdir dir="${classes}"/>
    <javac srcdir="src/browser/java" destdir="${classes}" classpathref="maven.test.classpath" release="${maven.compiler.release}"
           encoding="UTF-8" debug="true" includeantruntime="false">
      <compilerarg value="-proc:none"/>
    </javac>
    <java classname="org.bloomscope.browser.build.EngineBuild" fork="true" failonerror="true">
      <!-- The run is too short for the optimizing compiler to pay for itself. -->
      <jvmarg line="-XX:TieredStopAtLevel=1 -XX:+UseParallelGC"/>
      <arg file="${engine}"/>
      <!-- Ours come first, since TeaVM takes the first substitute that it finds for a class. -->
      <classpath>
        <pathelement location="${classes}"/>
        <pathelement location="src/browser/resources"/>
        <path refid="maven.test.classpath"/>
      </classpath>
    </java>
  </target>
</project>
