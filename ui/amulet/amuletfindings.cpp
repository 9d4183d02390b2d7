#include "ui/amulet/amuletfindings.h"
#include "ui_amuletfindings.h"

#include "core/common/inputerror.h"
#include "core/game/game.h"
#include "core/words/format.h"
#include "ui/amulet/choices.h"

namespace yendor::ui::amuletpage {
namespace {

QString mentionName(const Mention& mention)
{
    QString name = AmuletFindings::tr("amulet");
    if (mention.isArtifact) {
        name = keyOf(Kind::Eye);
    } else if (mention.identity) {
        name = keyOf(*mention.identity);
    } else if (mention.looksLikeYendor) {
        name = keyOf(Kind::Yendor);
    }
    QStringList words{name};
    if (mention.appearance) {
        words = mention.identity ? QStringList{name, u'(' + keyOf(*mention.appearance) + u')'}
                                 : QStringList{keyOf(*mention.appearance), name};
    }
    if (!mention.called.isEmpty()) {
        words << lookName({.label = mention.called});
    }
    if (!mention.named.isEmpty()) {
        words << AmuletFindings::tr("named \"%1\"").arg(mention.named);
    }
    return (mention.letter.isNull() ? QString() : mention.letter + QString(" - ")) + words.join(u' ');
}

QString mentionNotes(const Mention& mention)
{
    QStringList notes;
    if (mention.buc != Buc::Unknown) {
        notes << statusName(mention.buc);
    }
    if (mention.worn) {
        notes << AmuletFindings::tr("being worn");
    }
    if (const auto quote = mention.quote) {
        notes << (quote->side == Quote::Side::Buy ? AmuletFindings::tr("%1 asked") : AmuletFindings::tr("%1 offered"))
                     .arg(format::number(quote->zorkmids));
    }
    return notes.join(", ");
}

Cell uptakeCell(Uptake uptake, const Mention& mention)
{
    switch (uptake) {
    case Uptake::Added:
        return {mention.identity      ? AmuletFindings::tr("Marked identified")
                : mention.isDiscovery ? AmuletFindings::tr("Label matched to its appearance")
                                      : AmuletFindings::tr("Added")};
    case Uptake::Updated: return {AmuletFindings::tr("Updates one on the board")};
    case Uptake::AlreadyKnown: return {.text = AmuletFindings::tr("Nothing new"), .muted = true};
    case Uptake::Ambiguous: return {.text = AmuletFindings::tr("Skipped: which one is it?"), .tone = Tone::Warning};
    case Uptake::BoardFull: return {.text = AmuletFindings::tr("The board is full"), .tone = Tone::Warning};
    case Uptake::NotForBoard: break;
    }
    return {.text = mention.identity          ? AmuletFindings::tr("Needs no identifying")
                    : mention.looksLikeYendor ? AmuletFindings::tr("Real or fake? Try it in a container")
                                              : AmuletFindings::tr("Skipped: you have not seen it"),
            .muted = true};
}

/// The looks that could answer a riddle: any appearance, or for an identified type a label that is still hidden.
QList<Look> answersTo(const Riddle& riddle, const Board& board, Version version)
{
    QList<Look> looks{Look()};
    for (const Appearance appearance : appearancesOf(version)) {
        looks << Look{appearance};
    }
    for (const Specimen& specimen : board.amulets) {
        if (!looks.contains(specimen.look) && (riddle.kind || specimen.look.appearance)) {
            looks << specimen.look;
        }
    }
    return looks;
}

} // namespace

AmuletFindings::AmuletFindings(QList<Mention> mentions, const Game& game, QWidget* parent)
    : Findings(parent),
      m_ui(std::make_unique<Ui::AmuletFindings>()),
      m_mentions(std::move(mentions)),
      m_board(game.amulets),
      m_riddles(riddlesIn(m_mentions, m_board))
{
    m_ui->setupUi(this);
    m_ui->table->table().setColumns({{tr("Amulet")}, {tr("Details")}, {tr("On the board")}});
    m_ui->table->setHidden(m_mentions.isEmpty());
    m_ui->alarm->hide();
    offerVersions(game.version);
    askRiddles(game.version);
    askAboutWorn();
    showUptakes();
}

AmuletFindings::~AmuletFindings() = default;

QString AmuletFindings::title() const
{
    return m_mentions.isEmpty()
               ? tr("Amulets")
               : tr("Amulets: %1").arg(format::counted(m_mentions.size(), tr("item read"), tr("items read")));
}

QSet<qsizetype> AmuletFindings::usedLines() const
{
    QSet<qsizetype> lines;
    for (const Mention& mention : m_mentions) {
        for (qsizetype line = mention.firstLine; line <= mention.lastLine; ++line) {
            lines << line;
        }
    }
    return lines;
}

void AmuletFindings::applyTo(Game& game) const
{
    BoardUpdate update = updatedBoard(game.amulets, m_mentions, m_riddles);
    if (update.uptakes.contains(Uptake::BoardFull)) {
        throw InputError(tr("The board holds at most %1 amulets.").arg(Board::mostAmulets));
    }
    if (m_worn && m_ui->wornSign->isChecked()) {
        if (const auto amulet = amuletListedAs(m_mentions[*m_worn], update.board)) {
            update.board.amulets[*amulet].record({m_strangling ? Sign::WornConstricts : Sign::WornNoMessage});
        }
    }
    game.amulets = update.board;
    game.version = chosen<Version>(m_ui->version).value_or(game.version);
}

/// The verdict to show is that on the first amulet added, or else on the first changed.
Link AmuletFindings::destination() const
{
    if (m_strangling) {
        return entryLink(Kind::Strangulation);
    }
    const QList<Specimen> after = updatedBoard(m_board, m_mentions, m_riddles).board.amulets;
    const qsizetype index = after.size() > m_board.amulets.size()
                                ? m_board.amulets.size()
                                : std::ranges::mismatch(after, m_board.amulets).in1 - after.begin();
    return {pages::identify, index < after.size() ? QString::number(index) : QString()};
}

void AmuletFindings::showAlarm(const Message& message)
{
    m_ui->alarm->setAnswer(Tone::Danger, message.text, {message.meaning});
    m_ui->alarm->show();
    m_strangling = true;
    if (m_worn) {
        m_ui->wornSign->setText(
            tr("The one that I am &wearing (%1) is what strangles me").arg(m_mentions[*m_worn].letter));
    }
}

void AmuletFindings::offerVersions(Version current)
{
    const QList<Version> fitting = versionsFitting(m_mentions);
    m_ui->misfit->setHidden(fitting.contains(current));
    if (!fitting.contains(current)) {
        const auto misfit = std::ranges::find_if(
            m_mentions, [current](const Mention& mention) { return !versionsFitting({mention}).contains(current); });
        const bool byAppearance = misfit->appearance && !exists(*misfit->appearance, current);
        m_ui->misfitNote->setCompact(true);
        m_ui->misfitNote->setAnswer(Tone::Warning,
                                    tr("%1 has no %2.")
                                        .arg(versionName(current), byAppearance ? specimenName({{misfit->appearance}})
                                                                                : keyOf(misfit->identity.value())),
                                    {tr("This text fits %1.").arg(versionNames(fitting))});
        const Version likeliest = fitting.contains(Version::NetHack367) ? Version::NetHack367 : fitting.first();
        offerChoices(
            m_ui->version, fitting, [](Version version) { return tr("Switch to %1").arg(versionName(version)); },
            likeliest, tr("Stay with %1").arg(versionName(current)));
    }
}

void AmuletFindings::askRiddles(Version current)
{
    m_ui->riddlesNote->setHidden(m_riddles.isEmpty());
    // Where the version is in doubt, offer the appearances of the one that has them all.
    const Version version = m_ui->misfit->isHidden() ? current : Version::NetHack500;
    for (qsizetype index = 0; index < m_riddles.size(); ++index) {
        const Riddle& riddle = m_riddles.at(index);
        const QList<Look> looks = answersTo(riddle, m_board, version);
        auto* label = new QLabel(this);
        label->setTextFormat(Qt::PlainText);
        const QString name = riddle.kind ? format::capitalised(keyOf(*riddle.kind))
                                         : tr("Amulet %1").arg(lookName({.label = riddle.label}));
        label->setText(fontMetrics().elidedText(name, Qt::ElideRight, 14 * fontMetrics().height()));
        auto* box = new QComboBox(this);
        box->setObjectName("riddle");
        box->setAccessibleName(tr("Appearance of: %1").arg(name));
        for (const Look& look : looks) {
            box->addItem(!look.isBlank() ? format::capitalised(lookName(look))
                         : riddle.kind   ? tr("None that is on the board")
                                         : tr("I don't know"));
        }
        box->setCurrentIndex(static_cast<int>(looks.indexOf(riddle.answer)));
        connect(box, &QComboBox::currentIndexChanged, this, [this, index, looks](int choice) {
            m_riddles[index].answer = looks.value(choice);
            showUptakes();
        });
        constexpr int perRow = 2;
        const int place = static_cast<int>(index);
        m_ui->riddles->addWidget(label, place / perRow, 2 * (place % perRow));
        m_ui->riddles->addWidget(box, place / perRow, 2 * (place % perRow) + 1);
    }
}

void AmuletFindings::askAboutWorn()
{
    for (qsizetype index = 0; index < m_mentions.size(); ++index) {
        const Mention& mention = m_mentions.at(index);
        if (mention.worn && !mention.identity && !mention.looksLikeYendor && !mention.letter.isNull()) {
            m_worn = index;
            m_ui->wornSign->setText(
                tr("The one that I am &wearing (%1) went on with no message and no change of AC").arg(mention.letter));
        }
    }
    m_ui->wornSign->setVisible(m_worn.has_value());
}

void AmuletFindings::showUptakes()
{
    m_ui->table->table().setRows(
        m_mentions.size(),
        [mentions = m_mentions, uptakes = updatedBoard(m_board, m_mentions, m_riddles).uptakes](int row) {
            const Mention& mention = mentions[row];
            return TableModel::Row{{mentionName(mention)}, {mentionNotes(mention)}, uptakeCell(uptakes[row], mention)};
        });
}

} // namespace yendor::ui::amuletpage
