#include "ui/now/playdialog.h"
#include "tests/support/pagetesting.h"
#include "ui/now/launch.h"

#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QSettings>
#include <QTemporaryDir>

namespace yendor::ui {

/// Each program is a stand-in that only writes down its arguments.
class PlayDialogTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QProcessEnvironment m_environment;

    void install(const QString& name) const
    {
        QFile file(m_folder->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$0.arguments\"\n");
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    [[nodiscard]] QStringList argumentsOf(const QString& name) const
    {
        QFile file(m_folder->filePath(name + ".arguments"));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts)
                                              : QStringList();
    }

    static void choose(PlayDialog& dialog, const char* choice, const char* field, const QString& text)
    {
        test::activate(dialog);
        test::click(test::child(dialog, choice));
        test::typeInto(test::child(dialog, field), text);
        QTest::keyClick(test::child(dialog, field), Qt::Key_Return);
    }

private slots:
    void init()
    {
#ifndef Q_OS_UNIX
        QSKIP("The stand-ins are shell scripts");
#endif
        m_folder.emplace();
        m_environment = {};
        m_environment.insert("PATH", m_folder->path());
    }

    void sshArguments()
    {
        QCOMPARE(launch::sshCommand(" ada@server.invalid "), QStringList({"ssh", "--", "ada@server.invalid"}));
        QCOMPARE(launch::sshCommand("ssh -p 2222 server.invalid"),
                 QStringList({"ssh", "-p", "2222", "server.invalid"}));
        QCOMPARE(launch::sshCommand("-V"), QStringList({"ssh", "--", "-V"}));
        QCOMPARE(launch::sshCommand("ssh"), QStringList());
    }

    void thePlayersOwnTerminalComesFirst()
    {
        install("xterm");
        install("gnome-terminal");
        install("st");
        QCOMPARE(launch::terminalCommand(m_environment), QStringList({m_folder->filePath("gnome-terminal"), "--"}));
        m_environment.insert("TERMINAL", "st");
        QCOMPARE(launch::terminalCommand(m_environment), QStringList({m_folder->filePath("st"), "-e"}));
    }

    void whatIsTypedGoesAsArgumentsAndIsRemembered()
    {
        install("xterm");
        install("game");
        QSettings settings(m_folder->filePath("settings.ini"), QSettings::IniFormat);
        const QString typed = R"(game -u "Ada L" $HOME; *)";
        PlayDialog dialog(settings, m_environment);
        choose(dialog, "other", "command", typed);
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QTRY_COMPARE(argumentsOf("xterm"), QStringList({"-e", QCoreApplication::applicationFilePath(), "play", "--",
                                                        m_folder->filePath("game"), "-u", "Ada L", "$HOME;", "*"}));

        const PlayDialog next(settings, m_environment);
        QVERIFY(test::child<QRadioButton>(next, "other")->isChecked());
        QCOMPARE(test::child<QLineEdit>(next, "command")->text(), typed);
    }

    void withNoTerminalItGivesTheLine()
    {
        install("game");
        QSettings settings(m_folder->filePath("settings.ini"), QSettings::IniFormat);
        PlayDialog dialog(settings, m_environment);
        choose(dialog, "other", "command", "gmae");
        QCOMPARE(test::child<QLabel>(dialog, "note")->text(), "There is no program called \"gmae\".");

        choose(dialog, "other", "command", "game -u it's");
        QVERIFY(dialog.isVisible());
        QVERIFY_HAS(test::child<QLineEdit>(dialog, "line")->selectedText(), R"(/game -u 'it'\''s')");
    }
};

YENDOR_TEST(PlayDialogTest)

} // namespace yendor::ui

#include "playdialogtest.moc"
