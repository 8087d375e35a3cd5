<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.shardfuzz</groupId>
    <artifactId>shardfuzz-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>shardfuzz-oracle</artifactId>
  <description>Which runs to compare, and the verdict on them</description>

  <dependencies>
    <dependency>
      <groupId>dev.shardfuzz</groupId>
      <artifactId>shardfuzz-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.shardfuzz</groupId>
      <artifactId>shardfuzz-model</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
