#pragma once

#include <QStringList>

namespace yendor::test {

/// FIQHack's terminal, laid out as in tests/data/pastes/play. It shares no code with core.
struct PlainTerminal {
    static constexpr qsizetype messageLines = 8;
    static constexpr qsizetype pageLines = 30;

    struct Said {
        int turn = 1;
        QString text{};
        /// A key was pressed before it, so it starts a line.
        bool afterKey = false;
    };

    struct Line {
        QString text{};
        /// The first message on it, as an index into `log`.
        qsizetype first = 0;
    };

    QList<Said> log{};
    QString alignment = "Lawful";
    QString word{};
    int turn = 1;
    int level = 1;
    int hp = 40;
    int gold = 0;
    QStringList pack{};
    QStringList underfoot{};
    bool altarInView = false;

    /// The messages from `from` on, two spaces apart while they fit.
    [[nodiscard]] QList<Line> lines(qsizetype width, qsizetype from = 0) const
    {
        QList<Line> all;
        for (qsizetype index = from; index < log.size(); ++index) {
            QString text = log[index].text;
            if (!all.isEmpty() && !log[index].afterKey && all.last().text.size() + 2 + text.size() <= width) {
                all.last().text += "  " + text;
                continue;
            }
            while (text.size() > width) {
                const qsizetype space = text.lastIndexOf(u' ', width);
                all << Line{text.left(space), index};
                text.remove(0, space + 1);
            }
            all << Line{text, index};
        }
        return all;
    }

    /// The first message that a wide screen still shows.
    [[nodiscard]] qsizetype firstOnScreen() const
    {
        const QList<Line> all = lines(mainWidth);
        return all.size() <= messageLines ? 0 : all[all.size() - messageLines].first;
    }

    /// At 120 columns: a frame, a message area, and a side panel.
    [[nodiscard]] QString wideScreen(qsizetype mapRows = 4) const
    {
        QStringList left(messageLines);
        for (const Line& line : lines(mainWidth)) {
            left << line.text;
        }
        left = left.last(messageLines);
        left << rule << "" << mapRow() << QStringList(mapRows - 2) << rule
             << QString("Robin the %1 Tenderfoot").arg(alignment).leftJustified(61) + "St:14 Dx:15 Co:18"
             << QString("HP:[   %1 / 40   ] Def:4 Xp:%2(20) Dungeons:1").arg(hp).arg(level).leftJustified(61)
                    + "In:11 Wi:12 Ch:8"
             << lastStatusLine(turn);

        QStringList right = QStringList{QString("Inventory: 115/975wt (%1/52 slots)").arg(pack.size())} + pack;
        const QStringList below =
            underfoot.isEmpty() ? QStringList() : QStringList{rule, "Things that are here:"} + underfoot;
        right.resize(left.size() - below.size());
        right += below;

        const auto cell = [](const QString& text, qsizetype width) {
            return text == rule ? QString(width, u'─') : text.leftJustified(width, u' ', true);
        };
        QString screen = u'┌' + cell(rule, mainWidth) + u'┬' + cell(rule, panelWidth) + "┐\n";
        for (qsizetype row = 0; row < left.size(); ++row) {
            const bool ruleLeft = left[row] == rule;
            const bool ruleRight = right[row] == rule;
            screen += (ruleLeft ? "├" : "│") + cell(left[row], mainWidth)
                      + (ruleLeft    ? "┤"
                         : ruleRight ? "├"
                                     : "│")
                      + cell(right[row], panelWidth) + (ruleRight ? "┤\n" : "│\n");
        }
        return screen + u'└' + cell(rule, mainWidth) + u'┴' + cell(rule, panelWidth) + "┘\n";
    }

    /// The bytes that draw the wide screen after each message from `from` on. Those before it are dark.
    [[nodiscard]] QByteArray drawing(qsizetype from) const
    {
        QString output;
        for (qsizetype count = std::min(from + 1, log.size()); count <= log.size(); ++count) {
            PlainTerminal then = *this;
            then.log.resize(count);
            then.turn = count == log.size() ? turn : log[count - 1].turn;
            const QList<Line> said = then.lines(mainWidth);
            const QStringList rows = then.wideScreen(21).split(u'\n');
            for (qsizetype row = 0; row < rows.size(); ++row) {
                const bool isOld = row <= messageLines && said.value(said.size() - 1 - messageLines + row).first < from;
                output += QString("\x1b[%1H\x1b[%2m").arg(row + 1).arg(isOld ? 90 : 97) + rows[row];
            }
        }
        return output.toUtf8();
    }

    /// At 80×24 the message area is one line, so the messages from `from` on take a screen for each pause. An answered
    /// prompt gives way to the next message without one.
    [[nodiscard]] QStringList narrowScreens(qsizetype from) const
    {
        constexpr qsizetype beforeMore = 71;
        QList<Line> all = lines(beforeMore, from);
        all.removeIf([](const Line& line) { return line.text.startsWith(u'<') && line.text.endsWith(u'>'); });
        all.resize(std::max<qsizetype>(1, all.size()));
        QStringList screens;
        for (qsizetype index = 0; index < all.size(); ++index) {
            const bool last = index == all.size() - 1;
            screens << (last ? all[index].text : all[index].text.leftJustified(beforeMore + 1) + "--More--") + "\n\n"
                           + mapRow() + "\n\n"
                           + QString("HP:[   %1 / 40   ] Def:4 Xp:%2 Dungeons:1        Robin, Tenderfoot\n")
                                 .arg(hp)
                                 .arg(level)
                           + lastStatusLine(last ? turn : log[all[index + 1].first].turn) + u'\n';
        }
        return screens;
    }

    /// The history window, from this message on.
    [[nodiscard]] QString historyPage(qsizetype from) const
    {
        constexpr qsizetype width = 92;
        QString page =
            u'┌' + QString(width, u'─') + "┐\n│" + QString(" Previous messages").leftJustified(width) + "│\n";
        for (qsizetype index = from; index < std::min(log.size(), from + pageLines); ++index) {
            const bool stamped = index == from || log[index].turn != log[index - 1].turn;
            const QString stamp = stamped ? QString(" T:%1").arg(log[index].turn) : QString();
            page += u'│' + (stamp.leftJustified(9) + log[index].text).leftJustified(width) + "│\n";
        }
        return page + u'└' + QString(width, u'─') + "┘\n";
    }

private:
    static constexpr qsizetype mainWidth = 79;
    static constexpr qsizetype panelWidth = 38;
    static constexpr const char* rule = "-";

    [[nodiscard]] QString mapRow() const { return altarInView ? "          ···Ω·@··" : "          ·····@··"; }
    [[nodiscard]] QString lastStatusLine(int shownTurn) const
    {
        return QString("Pw:[    2 / 2    ] $%1 S:0 T:%2    %3").arg(gold).arg(shownTurn).arg(word);
    }
};

} // namespace yendor::test
