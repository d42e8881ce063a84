<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>LadderModel</name>
    <message numerus="yes">
        <source>%1 of %Ln games won</source>
        <translation>
            <numerusform>%1 of %Ln game won</numerusform>
            <numerusform>%1 of %Ln games won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MergeReport</name>
    <message numerus="yes">
        <source>Imported %Ln games.</source>
        <translation>
            <numerusform>Imported %Ln game.</numerusform>
            <numerusform>Imported %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games were brought up to date.</source>
        <translation>
            <numerusform>%Ln game was brought up to date.</numerusform>
            <numerusform>%Ln games were brought up to date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games were here already.</source>
        <translation>
            <numerusform>%Ln game was here already.</numerusform>
            <numerusform>%Ln games were here already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln results of friends.</source>
        <translation>
            <numerusform>Added %Ln result of a friend.</numerusform>
            <numerusform>Added %Ln results of friends.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln games.</source>
        <translation>
            <numerusform>Exported %Ln game.</numerusform>
            <numerusform>Exported %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file also holds %Ln results of friends.</source>
        <translation>
            <numerusform>The file also holds %Ln result of a friend.</numerusform>
            <numerusform>The file also holds %Ln results of friends.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln entries that could not be read.</source>
        <translation>
            <numerusform>Skipped %Ln entry that could not be read.</numerusform>
            <numerusform>Skipped %Ln entries that could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games are now practice.</source>
        <translation>
            <numerusform>%Ln game is now practice.</numerusform>
            <numerusform>%Ln games are now practice.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PartyDialog</name>
    <message numerus="yes">
        <source>%n seated.</source>
        <translation>
            <numerusform>%n seated.</numerusform>
            <numerusform>%n seated.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RankingModel</name>
    <message numerus="yes">
        <source>%n falls</source>
        <translation>
            <numerusform>%n fall</numerusform>
            <numerusform>%n falls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RankingTexts</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n days left</source>
        <translation>
            <numerusform>%n day left</numerusform>
            <numerusform>%n days left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message numerus="yes">
        <source>%Ln days</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n columns</source>
        <translation>
            <numerusform>Try %n column</numerusform>
            <numerusform>Try %n columns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RemovalBox</name>
    <message numerus="yes">
        <source>%Ln results from %1 will be deleted.</source>
        <translation>
            <numerusform>%Ln result from %1 will be deleted.</numerusform>
            <numerusform>%Ln results from %1 will be deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln results under the same name stay, since they may be someone else&apos;s.</source>
        <translation>
            <numerusform>%Ln result under the same name stays, since it may be someone else&apos;s.</numerusform>
            <numerusform>%Ln results under the same name stay, since they may be someone else&apos;s.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RosterDialog</name>
    <message numerus="yes">
        <source>%n picked</source>
        <translation>
            <numerusform>%n picked</numerusform>
            <numerusform>%n picked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty seats</source>
        <translation>
            <numerusform>%n empty seat</numerusform>
            <numerusform>%n empty seats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatModel</name>
    <message numerus="yes">
        <source>%n falls</source>
        <translation>
            <numerusform>%n fall</numerusform>
            <numerusform>%n falls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoreProblem</name>
    <message numerus="yes">
        <source>The records were damaged. %Ln games could be rescued. The old file is kept here:</source>
        <translation>
            <numerusform>The records were damaged. %Ln game could be rescued. The old file is kept here:</numerusform>
            <numerusform>The records were damaged. %Ln games could be rescued. The old file is kept here:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message numerus="yes">
        <source>Next medal: %n columns</source>
        <translation>
            <numerusform>Next medal: %n column</numerusform>
            <numerusform>Next medal: %n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnsavedBox</name>
    <message numerus="yes">
        <source>%Ln games could not be saved yet.</source>
        <translation>
            <numerusform>%Ln game could not be saved yet.</numerusform>
            <numerusform>%Ln games could not be saved yet.</numerusform>
        </translation>
    </message>
</context>
</TS>
