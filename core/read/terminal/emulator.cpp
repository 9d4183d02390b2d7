#include "core/read/terminal/emulator.h"

#include <QHash>
#include <QScopedValueRollback>

#include <vterm.h>

#include <algorithm>
#include <numeric>

namespace yendor::read {

/// What libvterm's callbacks draw on.
struct Emulator::Canvas {
    TerminalGrid grid;
    QList<Row> otherScreen;
    bool onSecondScreen = false;
    /// Only while bytes are fed.
    const Sink* sink = nullptr;

    bool bold = false;
    int colour = -1;

    bool drawn = false;
    VTermPos end{};
    int writtenRow = -1;
    int finishedRow = -1;
    /// What each @ was drawn over.
    QHash<QPoint, QChar> covered;

    static Canvas& of(void* user) { return *static_cast<Canvas*>(user); }

    [[nodiscard]] Ink ink() const
    {
        constexpr int black = 0;
        constexpr int lightGrey = 7;
        constexpr int darkGrey = 8;
        if (colour == black || colour == darkGrey || (colour > black && colour < lightGrey && !bold)) {
            return Ink::Dark;
        }
        return bold || colour > darkGrey ? Ink::Bright : Ink::Plain;
    }

    void endPass()
    {
        if (std::exchange(drawn, false) && sink) {
            (*sink)(grid);
        }
        grid.cornerWritten = false;
        writtenRow = finishedRow = -1;
    }

    void moveCursor(QPoint cell)
    {
        // Writing a character moves it too, and may leave it on a neighbour.
        if (std::exchange(grid.cursor, cell) != cell && grid.at(cell) == u'@') {
            grid.hero = cell;
            grid.underHero = covered.value(cell);
        }
    }

    void drawAt(VTermPos place)
    {
        if (vterm_pos_cmp(place, end) < 0 || place.row == finishedRow) {
            const auto hasAt = [](const Row& row) { return row.text.count(u'@'); };
            if (grid.hero == QPoint(place.col, place.row)
                && std::transform_reduce(grid.rows.cbegin(), grid.rows.cend(), qsizetype{0}, std::plus(), hasAt) > 1) {
                grid.hero.reset(); // the cursor may have come to rub out a priest
            }
            endPass();
        }
        drawn = true;
        end = place;
    }

    Row& widened(int index, int width)
    {
        if (grid.rows.size() <= index) {
            grid.rows.resize(index + 1);
        }
        Row& row = grid.rows[index];
        if (row.text.size() == width - 1) { // the usual case, and far quicker
            row.inks += '\0';
            row.text += u' ';
        } else if (row.text.size() < width) {
            row.inks.append(width - row.text.size(), '\0');
            row.text.resize(width, u' ');
        }
        return row;
    }

    void put(char32_t character, VTermPos place)
    {
        drawAt(place);
        ++end.col;
        writtenRow = place.row;
        grid.cornerWritten |= place.row == 0 && place.col == 0;
        const QChar glyph = QChar::requiresSurrogates(character) ? QChar::ReplacementCharacter : QChar(character);
        Row& row = widened(place.row, place.col + 1);
        if (const QChar before = row.text.at(place.col); before != glyph) { // or it stays shared with the last pass
            row.text[place.col] = glyph;
            if (glyph == u'@') {
                covered.insert({place.col, place.row}, before);
            }
        }
        if (const Ink now = glyph == u' ' ? Ink::Plain : ink(); row.ink(place.col) != now) {
            row.inks[place.col] = static_cast<char>(now);
        }
    }

    void erase(VTermRect area)
    {
        drawAt({area.start_row, area.start_col});
        if (area.end_col >= columns && writtenRow == area.start_row) {
            finishedRow = writtenRow;
        }
        for (int index = area.start_row; index < std::min<qsizetype>(area.end_row, grid.rows.size()); ++index) {
            Row& row = grid.rows[index];
            if (area.end_col >= row.text.size()) {
                row.text.truncate(area.start_col);
                row.inks.truncate(area.start_col);
            } else if (const int width = area.end_col - area.start_col; width > 0) {
                row.text.replace(area.start_col, width, QString(width, u' '));
                row.inks.replace(area.start_col, width, QByteArray(width, '\0'));
            }
        }
    }

    /// The filter lets no side margins be set, so an area always reaches the right edge.
    void scroll(VTermRect area, int up, int left)
    {
        if (left == 0) {
            endPass();
        }
        drawAt({area.start_row, area.start_col});
        widened(area.end_row - 1, 0);
        const auto first = grid.rows.begin() + area.start_row;
        const auto last = grid.rows.begin() + area.end_row;
        const int shift = std::min(std::abs(up), area.end_row - area.start_row);
        if (up > 0) {
            std::fill(std::rotate(first, first + shift, last), last, Row());
        } else if (up < 0) {
            std::fill(first, std::rotate(first, last - shift, last), Row());
        } else if (area.start_col >= first->text.size()) {
            // Only blanks move.
        } else if (left > 0) {
            first->text.remove(area.start_col, left);
            first->inks.remove(area.start_col, left);
        } else {
            first->text.insert(area.start_col, QString(-left, u' ')).truncate(columns);
            first->inks.insert(area.start_col, -left, '\0').truncate(columns);
        }
        while (!grid.rows.isEmpty() && grid.rows.constLast().text.isEmpty()) {
            grid.rows.removeLast();
        }
    }

    void setProperty(VTermProp property, const VTermValue& value)
    {
        if (property == VTERM_PROP_CURSORVISIBLE || property == VTERM_PROP_ALTSCREEN) {
            endPass();
        }
        if (property == VTERM_PROP_ALTSCREEN && onSecondScreen != (value.boolean != 0)) {
            onSecondScreen = !onSecondScreen;
            grid.rows.swap(otherScreen);
        }
    }

    static bool holds(VTermRect area)
    {
        return area.start_row >= 0 && area.start_row < area.end_row && area.end_row <= rows && area.start_col >= 0
               && area.start_col < area.end_col;
    }

    static VTermStateCallbacks callbacks()
    {
        VTermStateCallbacks table{};
        table.putglyph = [](VTermGlyphInfo* glyph, VTermPos place, void* user) {
            if (holds({place.row, place.row + 1, place.col, columns})) {
                of(user).put(glyph->chars[0], place);
                of(user).grid.cursor = {place.col + 1, place.row}; // libvterm tells only at the end of a run
            }
            return 1;
        };
        table.movecursor = [](VTermPos place, VTermPos, int, void* user) {
            of(user).moveCursor({place.col, place.row});
            return 1;
        };
        table.scrollrect = [](VTermRect area, int up, int left, void* user) {
            if (holds(area)) {
                of(user).scroll(area, up, left);
            }
            return 1;
        };
        table.erase = [](VTermRect area, int, void* user) {
            if (holds(area)) {
                of(user).erase(area);
            }
            return 1;
        };
        table.setpenattr = [](VTermAttr attribute, VTermValue* value, void* user) {
            if (attribute == VTERM_ATTR_BOLD) {
                of(user).bold = value->boolean != 0;
            } else if (attribute == VTERM_ATTR_FOREGROUND) {
                const bool isNumbered =
                    VTERM_COLOR_IS_INDEXED(&value->color) && !VTERM_COLOR_IS_DEFAULT_FG(&value->color);
                of(user).colour = isNumbered ? value->color.indexed.idx : -1;
            }
            return 1;
        };
        table.settermprop = [](VTermProp property, VTermValue* value, void* user) {
            of(user).setProperty(property, *value);
            return 1;
        };
        return table;
    }
};

Emulator::Emulator()
    : m_canvas(std::make_unique<Canvas>()), m_terminal(vterm_new(rows, columns), vterm_free)
{
    static const VTermStateCallbacks callbacks = Canvas::callbacks();
    vterm_set_utf8(m_terminal.get(), 1);
    VTermState* state = vterm_obtain_state(m_terminal.get());
    vterm_state_set_callbacks(state, &callbacks, m_canvas.get());
    vterm_state_reset(state, 1);
}

Emulator::~Emulator() = default;

void Emulator::feed(QByteArrayView output, const Sink& sink)
{
    const QScopedValueRollback feeding(m_canvas->sink, &sink);
    // libvterm keeps a whole write on the stack, and repeats can make a piece 200 times as long.
    constexpr qsizetype pieceSize = 256;
    for (qsizetype start = 0; start < output.size(); start += pieceSize) {
        m_filtered.clear();
        m_filter.feed(output.sliced(start, std::min(pieceSize, output.size() - start)), m_filtered);
        vterm_input_write(m_terminal.get(), m_filtered.data(), m_filtered.size());
    }
}

void Emulator::dropOpenPass()
{
    m_canvas->endPass();
}

const TerminalGrid& Emulator::grid() const
{
    return m_canvas->grid;
}

} // namespace yendor::read
