#include "ui/shell/pastedialog.h"
#include "ui_pastedialog.h"

#include "core/text/plaintext.h"
#include "core/words/amulet/words.h"
#include "core/words/format.h"
#include "core/words/learned.h"

#include <QComboBox>

namespace yendor::ui {
namespace {

/// The looks that could answer a riddle: any appearance, or for an identified type a label that is still hidden.
QList<amulet::Look> looksFor(const amulet::Riddle& riddle, const amulet::Board& board, amulet::Version version)
{
    QList<amulet::Look> looks{amulet::Look()};
    for (const amulet::Appearance appearance : amulet::appearancesOf(version)) {
        looks << amulet::Look{appearance};
    }
    for (const amulet::Specimen& specimen : board.amulets) {
        if (!looks.contains(specimen.look) && (riddle.kind || specimen.look.appearance)) {
            looks << specimen.look;
        }
    }
    return looks;
}

} // namespace

PasteDialog::PasteDialog(const PastedGame& pasted, const Game& before, const QString& text, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::PasteDialog>()),
      m_answers{.meant = pasted.answers.meant, .confirmed = pasted.answers.confirmed}
{
    m_ui->setupUi(this);
    m_ui->summary->setText(learned::summary(pasted, before));
    askRiddles(pasted, before);
    askOfAmulets(pasted);
    const bool asks = m_ui->questions->count() > 0;
    m_ui->asking->setVisible(asks);
    m_ui->buttons->setStandardButtons(asks ? QDialogButtonBox::Ok | QDialogButtonBox::Cancel : QDialogButtonBox::Close);

    const QList<learned::Item> items = learned::items(pasted);
    m_ui->read->table().setColumns({{tr("Read")}, {tr("Result")}});
    m_ui->read->table().setRows(items.size(), [items](int row) {
        return TableModel::Row{{items[row].what}, {.text = items[row].outcome, .tone = items[row].tone}};
    });
    showIgnored(text::plainLines(text), pasted.findings.usedLines);

    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PasteDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &PasteDialog::reject);
    resize(QSize(640, 520).boundedTo(parent ? parent->window()->size() : maximumSize()));
}

PasteDialog::~PasteDialog() = default;

QComboBox* PasteDialog::ask(const QString& question, const QStringList& choices)
{
    auto* label = new Label(this);
    label->setWordWrap(true);
    label->setText(question);
    auto* box = new QComboBox(this);
    box->setObjectName("question");
    box->setAccessibleName(question);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(choices);
    if (m_ui->questions->count() == 0) {
        box->setFocus();
    }
    m_ui->questions->addWidget(label);
    m_ui->questions->addWidget(box);
    return box;
}

void PasteDialog::askRiddles(const PastedGame& pasted, const Game& before)
{
    for (const amulet::Riddle& riddle : pasted.findings.riddles) {
        if (std::ranges::any_of(m_answers.riddles, [&](const amulet::Riddle& asked) {
                return asked.label == riddle.label && asked.kind == riddle.kind;
            })) {
            continue;
        }
        const QList<amulet::Look> looks = looksFor(riddle, before.amulets, pasted.game.version);
        QStringList names{tr("I don't know")};
        for (const amulet::Look& look : looks.sliced(1)) {
            names << format::capitalised(amulet::words::lookName(look));
        }
        QComboBox* box = ask(learned::questionOn(riddle), names);
        box->setCurrentIndex(std::max(0, static_cast<int>(looks.indexOf(riddle.answer))));
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, looks, index = m_answers.riddles.size()](int choice) {
                    m_answers.riddles[index].answer = looks.value(choice);
                });
        m_answers.riddles << riddle;
    }
}

void PasteDialog::askOfAmulets(const PastedGame& pasted)
{
    constexpr qsizetype mostAsked = 20;
    const amulet::Board& board = pasted.game.amulets;
    for (const qsizetype mention : pasted.candidates.keys().mid(0, mostAsked)) {
        const QList<qsizetype> fitting = pasted.candidates.value(mention);
        QStringList names{tr("I don't know")};
        for (const qsizetype amulet : fitting) {
            names << amulet::words::specimenName(board.amulets[amulet]);
        }
        connect(ask(learned::questionOn(pasted.findings.mentions[mention]), names), &QComboBox::currentIndexChanged,
                this,
                [this, mention, fitting](int choice) { m_answers.meant[mention] = fitting.value(choice - 1, -1); });
    }
    for (const amulet::Lesson& doubt : pasted.findings.doubts.mid(0, mostAsked)) {
        connect(
            ask(learned::questionOn(doubt, board), {tr("I don't know"), tr("Yes, nothing else could have done it")}),
            &QComboBox::currentIndexChanged, this, [this, doubt](int choice) {
                m_answers.confirmed.removeAll(doubt);
                if (choice > 0) {
                    m_answers.confirmed << doubt;
                }
            });
    }
}

void PasteDialog::showIgnored(const QStringList& lines, const QSet<qsizetype>& used)
{
    constexpr qsizetype mostListed = 500;
    constexpr qsizetype longestListed = 160;
    QStringList listed;
    qsizetype count = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!used.contains(index) && !QStringView(lines[index]).trimmed().isEmpty() && ++count <= mostListed) {
            listed << tr("%1: %2").arg(format::number(index + 1), lines[index].simplified().left(longestListed));
        }
    }
    if (count > mostListed) {
        listed << tr("and %1 more").arg(format::number(count - mostListed));
    }
    m_ui->ignored->setTitle(format::counted(count, tr("line ignored"), tr("lines ignored")));
    m_ui->ignored->setLines(listed);
    m_ui->ignored->setVisible(count > 0);
}

} // namespace yendor::ui
