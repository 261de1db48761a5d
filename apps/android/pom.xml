<?xml version="1.0" encoding="UTF-8"?>
<!-- Maven only fetches. toolchain.py and build.py do the rest, since Maven cannot read an AAR. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.tonguetip</groupId>
  <artifactId>host</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <!-- What the tests run with. -->
  <dependencies>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
    <dependency><groupId>org.robolectric</groupId><artifactId>robolectric</artifactId><version>4.18.1</version></dependency>
    <dependency><groupId>org.robolectric</groupId><artifactId>android-all</artifactId><version>15-robolectric-13954326</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <configuration>
          <outputFile>target/classpath.txt</outputFile>
          <outputDirectory>target/tools</outputDirectory>
          <stripVersion>true</stripVersion>
          <overWriteReleases>true</overWriteReleases>
          <artifactItems>
            <artifactItem><groupId>org.tensorflow</groupId><artifactId>tensorflow-lite</artifactId><version>2.16.1</version><type>aar</type></artifactItem>
            <artifactItem><groupId>org.tensorflow</groupId><artifactId>tensorflow-lite-api</artifactId><version>2.16.1</version><type>aar</type></artifactItem>
            <!-- Compiling against Android 7 proves that the app calls nothing newer. -->
            <artifactItem><groupId>org.robolectric</groupId><artifactId>android-all</artifactId><version>7.0.0_r1-robolectric-r1</version></artifactItem>
            <artifactItem><groupId>com.jakewharton.android.repackaged</groupId><artifactId>dalvik-dx</artifactId><version>16.0.1</version></artifactItem>
            <artifactItem><groupId>com.google.googlejavaformat</groupId><artifactId>google-java-format</artifactId><version>1.22.0</version><classifier>all-deps</classifier></artifactItem>
          </artifactItems>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
