### Russian. Model-translated from en.ftl.
### The player is «вы». A named player gets the present tense, which shows no gender.
### Bulls and Cows: secret шифр, guess попытка, clue ответ, hint подсказка, bull бык, cow корова,
### in есть в шифре, out отпадает, lock замок, round раунд, skill умение, habit приём.
### With pegs, a цифра is a цвет, which is masculine: words that agree with it choose by $look too.
### Nim: heap кучка, limit лимит, misère мизер, safe безопасный, column столбец, game партия.
### Also: puzzle задача, task задание, task set набор, stage этап, streak серия, relay релей.

## The start screen, the settings, and what both games share

app-name = Knobel
home-title = Knobel · «Ним» и «Быки и коровы»
page-title = { $title } · Knobel
to-start = На главную
rules = Правила
close = Закрыть
resume = Продолжить
practice = Практика
not-counted = Эта игра не идёт в статистику.
place-play = Играть
place-friends = Друзья
place-you = Вы
next-on-your-path = Дальше на вашей тропе
on-your-path = На вашей тропе: { $title }
paths-finished = Обе тропы пройдены
under-way = Начатая игра
where-you-left-off = С того же места
labelled = { $action }: { $title }
todays-puzzle = Задача дня
all-puzzles = Все { $count }
crack-the-number = Угадайте число
same-for-all = { $digits }, одни для всех
done-for-today = На сегодня всё
more-tomorrow = Новые задачи будут в полночь
short-best = рекорд { $guesses }
play-with-hints = Сыграть с подсказками
compare-caption = Ваши попытки рядом с чужими или с идеальной игрой
guide-pick = Вы ходите по очереди с ботом. Нажмите на камни, которые хотите взять.
guide-confirm = Берёте эти? Тогда нажмите большую кнопку.
guide-last-stone = Вот и все правила. Кто возьмёт последний камень, тот и выиграл!
guide-think-ahead = Подумайте, что вы оставляете боту. Тут есть хитрость. Сможете её найти?
guide-first-guess =
    { $look ->
        [colours] Начните с любых цветов. Ответ покажет, близко ли вы к цели.
       *[digits] Начните с любых цифр. Ответ покажет, близко ли вы к цели.
    }
guide-clue =
    { $look ->
        [colours] Цвета в { $guess }: { $meaning }. А какие именно? Попробуйте ещё, чтобы узнать.
       *[digits] Цифры в { $guess }: { $meaning }. А какие именно? Попробуйте ещё, чтобы узнать.
    }
guide-miss =
    { $look ->
        [colours] Ни одного цвета из { $guess } в шифре нет. Это хорошо: нажмите на них, чтобы вычеркнуть.
       *[digits] Ни одной цифры из { $guess } в шифре нет. Это хорошо: нажмите на них, чтобы вычеркнуть.
    }
guide-notes =
    { $look ->
        [colours] Ищите попытку, которая подходит ко всем ответам. Нажмите на цвет на доске, чтобы вычеркнуть его.
       *[digits] Ищите попытку, которая подходит ко всем ответам. Нажмите на цифру на доске, чтобы вычеркнуть её.
    }

decimal-sign = ,
seconds = { $time } с
minutes = { $time } мин

export-or-import = Экспорт и импорт результатов

settings = Настройки
display = Вид и звук
language = Язык
model-translated = На все языки, кроме английского, переводила нейросеть, поэтому возможны неточности.
theme = Тема
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная
sounds = Звук и вибрация
switched-on = Вкл.
switched-off = Выкл.

your-data = Ваши данные
your-data-stays = Результаты, настройки и неоконченные раунды остаются в этом браузере. Экспорт поможет сберечь их и перенести на другое устройство. Импорт добавляет недостающее и ничего не считает дважды.
export = Экспорт
import = Импорт
working-on-data = Обрабатываем ваши данные…
imported =
    Готово: { $added } { $added ->
        [one] новый результат
        [few] новых результата
       *[many] новых результатов
    } и { $known } из тех, что у вас уже были.
import-done = Готово.
imported-unfinished =
    Можно продолжить { $count } { $count ->
        [one] неоконченную игру
        [few] неоконченные игры
       *[many] неоконченных игр
    }.
imported-sets = Добавлено наборов заданий и черновиков: { $count }.
imported-pupils = Добавлено работ и результатов учеников: { $count }.
imported-lessons = Ваши успехи в курсе тоже перенесены.

import-kept-key = На этом устройстве остаются прежние ключ и имя.
import-has-other-key = В файле другой секретный ключ для игры онлайн, чем на этом устройстве. С каким играть? Если взять ключ из файла, ключ и имя этого устройства пропадут навсегда.
keep-own-key = Оставить ключ устройства
take-files-key = Взять ключ из файла
import-took-key = Онлайн вы теперь играете с ключом и именем из файла.
import-kept-rated = У рейтинговой партии было два результата. Исправленный — на этом устройстве, он и остаётся.
import-took-rated = У рейтинговой партии было два результата. Исправленный — в файле, теперь засчитан он.
import-kept-results =
    { $count } { $count ->
        [one] раунд завершён
        [few] раунда завершены
       *[many] раундов завершены
    } на обоих устройствах. На этом устройстве — раньше, поэтому его результаты остаются.
import-took-results =
    { $count } { $count ->
        [one] раунд завершён
        [few] раунда завершены
       *[many] раундов завершены
    } на обоих устройствах. Результаты из файла получены раньше, теперь засчитаны они.
import-solved-later = Задача дня «{ $puzzle }» ({ $date }) сыграна на обоих устройствах. Засчитывается первая попытка, а она не удалась. Ваше решение сохранено с пометкой «решено позже».
import-streak-fell = Поэтому ваша серия сокращается с { $before } до { $now }.
import-longest-fell = Ваша самая длинная серия сокращается с { $before } до { $now }.
import-two-rounds = На обоих устройствах был раунд «{ $name }».
import-kept-round = Раунд с этого устройства остался, а неоконченный из файла пропущен.
import-took-round = Раунд из файла заменил неоконченный на этом устройстве.
import-kept-settings = Там, где настройки различались, остались настройки этого устройства.
import-set-language = Из файла взят язык: { $language }. Его можно сменить выше.
import-listed-draft = Черновик был на обоих устройствах. Здешний остаётся черновиком, а черновик из файла добавлен в ваши наборы как «{ $title }».
import-kept-unknown = Часть данных из более новой версии Knobel различается. Остались данные этого устройства.
import-thinned = Чтобы освободить место, старые результаты сжаты. Все рекорды, итоги и серии сохранены.
import-garbled = Некоторые буквы в файле не прочитались: он сохранён в другой кодировке. Проверьте имена игроков.

thin-out = Сжать старые результаты
thin-out-help =
    { $count } { $count ->
        [one] старый результат может
        [few] старых результата могут
       *[many] старых результатов могут
    } занимать втрое меньше места. Все рекорды, итоги и серии сохранятся.
thinned-out = Готово. Места стало больше.

storage-blocked = Ничего не сохраняется: браузер это запрещает. Играть можно.
storage-full = Ничего не сохраняется: хранилище браузера заполнено. Играть можно. В настройках есть экспорт и сжатие старых результатов.
storage-newer = Часть данных сохранена новой версией Knobel и останется как есть. Перезагрузите страницу.
storage-damaged = Одна запись повреждена и отложена. Всё остальное цело.

loading = Загрузка…
could-not-load = Эту часть не удалось загрузить.
load-again = Повторить
reload = Перезагрузить

update-ready = Готова новая версия.
update = Обновить
install = Установить
install-on-ios = Чтобы установить Knobel, нажмите «Поделиться», а затем «На экран „Домой“».
install-on-ios-with-data = Установленный Knobel поначалу пуст. Чтобы перенести результаты, сначала экспортируйте их. Затем нажмите «Поделиться» и «На экран „Домой“» и импортируйте файл в настройках приложения.
export-first = Перейти к экспорту
bring-data-from-browser = Уже играли в браузере? Ваши результаты остались там. Экспортируйте их в браузере и импортируйте файл здесь.

language-name = Русский
description = Играйте в «Ним» и «Быки и коровы» и узнавайте, где именно и почему была проиграна партия.

## Setting up and playing Nim

nim = Ним
play = Играть
mode = Режим
mode-21 = 21
mode-21-title = Игра 21
mode-limit = Лимит
mode-heaps = Кучки
custom = Свой
level = Уровень
easy = Лёгкий
medium = Средний
hard = Сложный
bot-of-level = { $level } бот
opponent = Соперник
against-bot = С ботом
two-players = Вдвоём
last-piece = Кто берёт последним
last-wins = выигрывает
last-loses = проигрывает (мизер)
misere = Мизер
pieces = Предметы
stones = Камни
matches = Спички
coins = Монеты
counting = Счёт
stones-for-counting = Для счёта нужна одна кучка, поэтому здесь будут камни.
heaps-field = Кучки
max-field = Лимит, если нужен
filled-by-mode = Пустые поля заполняются как в режиме «{ $mode }».
who-starts = Кто начинает

nim-rules-title = Как играть в Ним
nim-rules-moves = Двое ходят по очереди. За ход берут хотя бы один камень из одной кучки, но не больше лимита, если он есть. Кто берёт последний камень, выигрывает. В мизере наоборот: кто его берёт, проигрывает.
nim-rules-modes = «21» — это одна кучка и лимит 3. В режиме «Лимит» кучка и лимит каждый раз выпадают случайно. В режиме «Кучки» кучек несколько, а лимита нет. Во всех трёх можно выиграть наверняка, даже у сложного бота.
nim-rules-counting = «Счёт» — это игра с одной кучкой, но вслух: называйте несколько следующих чисел. Назвать цель — всё равно что взять последний камень: в обычной игре это победа, а в мизере поражение.
nim-rules-controls = Нажмите на камень, чтобы поднять его вместе со всеми, что лежат на нём. Если дотянуться можно не до всех, на доступных стоят числа, а остальные берутся по одному. Затем подтвердите ход. На клавиатуре ← и → выбирают кучку, ↑ и ↓ или цифра — количество, а Enter делает ход.

last-stone = последний камень
last-match = последняя спичка
last-coin = последняя монета
last-number = последнее число
piece-wins = { $piece } выигрывает
piece-loses = { $piece } проигрывает
one-to = от 1 до { $most }
any-number = сколько угодно
rule-take = Берите { $amount }
rule-take-from-one = Берите { $amount } из одной кучки
rule-count = Чисел за ход: { $amount }
saying-wins = кто назовёт { $target }, выиграет
saying-loses = кто назовёт { $target }, проиграет

you = Вы
bot = Бот
the-bot = Бот
player = Игрок { $number }
your-move = Ваш ход.
their-move = { $name } ходит.
easy-muses =
    { $line ->
        [1] Ой, мой ход!
        [2] Эники-беники …
       *[3] Что бы выбрать?
    }
medium-muses =
    { $line ->
        [1] Хм, посмотрим …
        [2] Минутку, я думаю …
       *[3] Не будем спешить …
    }
hard-muses =
    { $line ->
        [1] Вычисляю …
        [2] Обрабатываю …
       *[3] Выбираю ход …
    }
easy-has-won = Ой, победа моя! Сыграем ещё?
easy-has-lost = Вы меня обыграли! Было весело.
medium-has-won = Эта партия за мной. Ещё одну?
medium-has-lost = Хорошо сыграно! Есть о чём подумать.
hard-has-won = Партия завершена. Попробуйте ещё раз.
hard-has-lost = Поражение подтверждено. Уважаю.
why-bot-opens = Кто начинает эту партию, тот при лучшей игре проигрывает, поэтому начинает бот.

left = осталось { $count }
heap-number = кучка { $number }
heap-holds = Кучка { $number }: осталось { $count }
count-stands-at = досчитали до { $number }
of-target = из { $target }
from-heap = { $count } из кучки { $heap }
from-to = { $first }–{ $last }
take = Взять { $amount }
say = Назвать { $numbers }
you-took = Вы взяли { $amount }.
you-said = Вы назвали { $numbers }.
they-took = { $name } берёт { $amount }.
they-said = { $name } называет { $numbers }.
pick-pieces = Выберите ход
pick-number = Выберите число
pick-square = Выберите клетку
how-many = Сколько?
count-to = Считать до…
fewer = На один меньше
more = На один больше
undo = Ход назад
undo-makes-practice = будет практикой
undo-ends-streak = прервёт серию
restart = Заново
restart-again = Нажмите ещё раз, чтобы начать заново.
restart-ends-streak = Это прервёт вашу серию побед.
restart-really = Точно начать заново?

you-won = Вы выиграли!
they-won = { $name } побеждает.
tally =
    Итого { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    } и { $losses } { $losses ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }.
streak-now = { $wins } подряд!
fastest-yet = Ваша самая быстрая победа: { $time }.
play-again = Ещё раз
try-next = Дальше: { $name }

wins = Победы
losses = Пора­жения
longest-streak = Лучшая серия
fastest-win = Лучшее время
no-nim-records = Партий пока нет. Сыграйте с ботом в «21», «Лимит» или «Кучки», и здесь появятся результаты.
nim-records-note = Лучшее время — это самая быстрая победа. Учитываются только ваши раздумья.
rule = Правило
classic-title = Классика
set-title = Заданные ходы
wythoff-title = Ферзь Витхоффа
fibonacci-amount = не больше удвоенного прошлого хода (вначале — не всё)
wythoff-amount = сколько угодно из одной кучки или поровну из обеих
queen-moves = Ходите ферзём влево, вниз или по диагонали
star-wins = кто дойдёт до звезды, выиграл
star-loses = кто дойдёт до звезды, проиграл
queen-stands = Место ферзя задают две кучки: { $across } вправо и { $up } вверх.
show-as-stones = Камни
show-as-queen = Ферзь
set-rules = Двое ходят по очереди. За ход берут из одной кучки одно из указанных количеств. Кто делает последний ход, выигрывает, даже если камни ещё остались. В мизере наоборот: кто его делает, проигрывает.
fibonacci-rules = Двое по очереди берут камни из одной кучки. Первым ходом можно взять сколько угодно, но не всё. Дальше — не больше удвоенного прошлого хода. Кто берёт последний камень, выигрывает.
wythoff-rules = Двое по очереди берут камни из двух кучек: сколько угодно из одной или поровну из обеих. Кто берёт последний камень, выигрывает. В мизере наоборот: кто его берёт, проигрывает.
wythoff-controls = Клетка ферзя обозначает две кучки: столько-то вправо и столько-то вверх. Нажмите на отмеченную клетку или перетащите туда ферзя, затем подтвердите ход. На клавиатуре Tab ведёт от клетки к клетке, а Enter выбирает и делает ход.
counts-field = Сколько можно брать
drawn-heaps-field = Кучки (пусто — случайно)
last-move = последний ход
from-both = по { $count } из каждой кучки
both-heaps = обе
equally-many = Берите поровну из обеих кучек или только из одной.
take-only = Это { $count }, а по правилу можно только { $allowed }.
stop-on = По правилу можно остановиться на { $numbers }.
blitz = Блиц
blitz-rules = Блиц — это Ним против бота, и у каждого на часах одна минута. Кучки, лимит, первый ход и то, выигрывает последний камень или проигрывает, решает жребий, так что читайте правило над столом. После ваших побед бот становится сильнее, а после поражений слабее.
strength-of = сила { $strength }/{ $most }
next-strength = В следующий раз сила бота будет { $strength }.

## Explaining a game of Nim

replay = Повтор
move-of = Ход { $number } из { $total }
move-number = Ход { $number }
the-end = Конец
previous-move = Предыдущий ход
next-move = Следующий ход
who-was-winning = Кто выигрывал
graph-summary =
    Перевес в начале: { $name }. Лидер менялся { $changes } { $changes ->
        [one] раз
        [few] раза
       *[many] раз
    }.

here-it-tipped = Перелом
tipped-earlier = Более ранний перелом
you-let-it-slip = Здесь вы упустили победу
never-tipped = Перелома не было
you-never-let-go = Вы выигрывали с самого начала и не упустили победу.
they-never-let-go = { $name } ведёт с самого начала и ни разу не ошибается.
start-was-won = Кто начинает эту партию, может выиграть наверняка.
start-was-lost = Кто начинает эту партию, тот при лучшей игре соперника проигрывает: не помог бы ни один ход.
you-were-winning = В позиции { $position } вы выигрывали.
they-were-winning = { $name } может выиграть в позиции { $position }.
would-have-won = Что вело к победе
gave-the-win-away = Так выигрыш был упущен.
show-me-the-trick = Покажите хитрость
learn-the-trick = Узнать хитрость из урока
find-it-yourself = Найдите хитрость сами: { $stage }
where-it-ended = Здесь партия закончилась
you-led-until-time = Вы выигрывали, когда у вас вышло время.
you-led-until-resigning = Вы выигрывали, когда сдались.
you-led-until-leaving = Вы выигрывали, но вас не было слишком долго.
you-led-until-the-end = Вы выигрывали, когда партия прервалась.
they-led-until-time = { $name } может выиграть, но время выходит.
they-led-until-resigning = { $name } может выиграть, но сдаётся.
they-led-until-leaving = { $name } может выиграть, но уходит.
they-led-until-the-end = { $name } может выиграть, но партия прерывается.
other-side-was-lost = Ход был за другой стороной, и любой её ход проигрывал.
leaving = остаётся { $position }

aim-multiple = Чтобы выиграть, оставляйте число, кратное { $period }: сколько бы ни взял соперник, вы дополните его ход до { $period }.
aim-multiple-plus-one = Чтобы выиграть в мизере, оставьте на один больше, чем кратное { $period }, а потом дополняйте каждый ход до { $period }. Брать последним придётся сопернику.
aim-count = Чтобы выиграть, останавливайтесь на { $numbers }. Эти числа идут с шагом { $period }, поэтому от одного всегда можно дойти до следующего.
aim-count-to = Чтобы выиграть, досчитайте сразу до { $number }.
aim-all = Всё, что осталось, можно забрать одним ходом, и это победа.
aim-all-but-one = В мизере оставьте сопернику ровно одну штуку.
aim-even-columns = Чтобы выиграть, оставляйте все столбцы чётными: любой ход соперника сделает какой-то из них нечётным, а вы снова всё выровняете.
aim-odd-ones = В мизере есть исключение: когда остаются одни единицы, оставьте нечётное их число, чтобы последняя досталась сопернику.
aim-odd-remainders = В мизере есть исключение: когда все остатки не больше 1, оставьте нечётное число кучек с остатком 1.
until-misere-ending = В мизере это верно, пока после хода остаётся что-то больше 1. Иначе оставьте нечётное число единиц.
left-more-than-ones = После хода остались не только единицы, и этот выбор перешёл к сопернику.
left-even-remainders = После хода нет остатков больше 1, а остатков, равных 1, чётное число ({ $count }):
division = При делении { $heap } на { $period } остаток равен { $remainder }.
left-odd-columns =
    Ход оставил { $count } { $count ->
        [one] нечётный столбец
        [few] нечётных столбца
       *[many] нечётных столбцов
    }:
left-even-ones = После хода остались одни единицы, и их чётное число ({ $count }):
only-remainders = При таком лимите важен только остаток от деления каждой кучки на { $period }.

heap = Кучка
ones = По 1
twos = По 2
fours = По 4
eights = По 8
larger-column = По { $value }
column-count = Всего
even = чёт
odd = нечет
show-theory = Теория
safe = безопасно
aim-leave-safe = Чтобы выиграть, оставляйте безопасное число: { $numbers }. От одного такого числа к другому хода нет, а от любого другого числа к безопасному — есть.
aim-stop-on-safe = Чтобы выиграть, останавливайтесь на безопасном числе: { $numbers }. От одного такого числа к другому хода нет.
strip-repeats = Узор повторяется с шагом { $period }.
strip-repeats-from = Начиная с { $from } узор повторяется с шагом { $period }.
strip-has-no-pattern = Короткого узора нет: придётся рассуждать с конца.
strip-caption = Закрашенные числа безопасны. Кольцом отмечено число из этой партии.
aim-values = Каждая кучка ведёт себя как обычная кучка Нима какого-то размера — это её значение. Чтобы выиграть, оставляйте все столбцы значений чётными.
plays-like = Кучка → её значение: наименьшее число, которого нет среди значений, достижимых за один ход.
aim-sum = Запишите то, что осталось, как сумму чисел Фибоначчи (1, 2, 3, 5, 8, 13, 21, 34, …), каждый раз выбирая наибольшее подходящее. Наименьшее слагаемое — выигрышный ход, если позволяет лимит, а здесь лимит равен { $most }.
aim-several-parts = Здесь выигрывают и несколько наименьших слагаемых вместе, если следующее более чем вдвое больше их суммы или слагаемых не остаётся.
sum-is-one-part = { $heap } — число Фибоначчи, и всё можно забрать одним ходом.
sum-is-out-of-reach = { $heap } — число Фибоначчи, но сейчас можно взять не больше { $most }. Значит, позиция проиграна.
sum-take-smallest = { $heap } = { $sum }, и сейчас можно взять не больше { $most }. Взять { $smallest } — выигрышный ход: следующее слагаемое более чем вдвое больше, и сопернику его не забрать.
sum-take-several = Взять { $count } = { $sum } — тоже выигрышный ход, по той же причине.
sum-take-all = Забрать все { $heap } — победа сразу.
sum-smallest-out-of-reach = { $heap } = { $sum }, но сейчас можно взять не больше { $most }, а нужно { $smallest }. Значит, позиция проиграна.
aim-safe-pair = Чтобы выиграть, оставляйте безопасную пару, в любом порядке: { $pairs }. Представьте ферзя, который ходит влево, вниз или по диагонали: с одной безопасной клетки на другую хода нет.
grid-legend = Закрашенные клетки безопасны, а сплошная линия — выигрышный ход.
grid-played = Пунктир — ход, который был сделан.
aim-searched = Когда в правиле есть пропуски, кучек несколько, а последний ход проигрывает, простой хитрости нет. Какие позиции безопасно оставлять, можно узнать, только рассуждая с конца.
safe-positions = Ближайшие безопасные: { $positions }.
safe-in-reach = Безопасно и достижимо за один ход: { $positions }.

## Playing Bulls and Cows

bulls-and-cows = Быки и коровы
best = Рекорд: { $guesses }
no-best = Рекорда нет
secret-length = Длина шифра
digits =
    { $count } { $count ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }
lets-go = Поехали

bulls-rules-title = Как играть в «Быки и коровы»
bulls-rules-secret =
    { $look ->
        [colours] Найдите шифр, потратив как можно меньше попыток. На каждую попытку вы получаете ответ: сколько цветов угадано, но не какие именно.
       *[digits] Найдите шифр, потратив как можно меньше попыток. На каждую попытку вы получаете ответ: сколько цифр угадано, но не какие именно.
    }
bulls-rules-example = Пусть загадано { $secret }:
bulls-rules-controls =
    { $look ->
        [colours] Вводите цвета кнопками или с клавиатуры. Нажмите на цвет на доске, чтобы вычеркнуть его, и ещё раз, чтобы отметить, что он есть. В режиме «Заметки» то же делают кнопки, и ими можно исключить место. Выводов за вас заметки не делают.
       *[digits] Вводите цифры кнопками или с клавиатуры. Нажмите на цифру на доске, чтобы вычеркнуть её, и ещё раз, чтобы отметить, что она есть. В режиме «Заметки» то же делают кнопки, и ими можно исключить место. Выводов за вас заметки не делают.
    }
clue-legend =
    { $look ->
        [colours] «{ $bull }» — верный цвет на своём месте. «{ $cow }» — верный цвет не на своём месте.
       *[digits] «{ $bull }» — верная цифра на своём месте. «{ $cow }» — верная цифра не на своём месте.
    }

notation = Ответы в «Быках и коровах»
usual-notation = bulls-cows
notation-bulls-cows = Быки, коровы
notation-strike-ball = Страйк, бол, аут
notation-hit-blow = Хит, блоу
notation-letters = 1A2B
bulls =
    { $count } { $count ->
        [one] бык
        [few] быка
       *[many] быков
    }
cows =
    { $count } { $count ->
        [one] корова
        [few] коровы
       *[many] коров
    }
miss = Мимо
strikes =
    { $count } { $count ->
        [one] страйк
        [few] страйка
       *[many] страйков
    }
balls =
    { $count } { $count ->
        [one] бол
        [few] бола
       *[many] болов
    }
out = Аут
hits =
    { $count } { $count ->
        [one] хит
        [few] хита
       *[many] хитов
    }
blows = { $count } блоу
clue-announcement = { $guess }: { $clue }.

secret-is-set = В шифре { $what }.
different-digits-in =
    { $count } { $count ->
        [one] цифра
        [few] разные цифры
       *[many] разных цифр
    } от { $first } до { $last }
any-digits-in =
    { $count } { $count ->
        [one] цифра
        [few] цифры
       *[many] цифр
    } от { $first } до { $last } (возможны повторы)
different-colours =
    { $count } { $count ->
        [one] цвет
        [few] разных цвета
       *[many] разных цветов
    } из { $all }
any-colours =
    { $count } { $count ->
        [one] цвет
        [few] цвета
       *[many] цветов
    } из { $all } (возможны повторы)
may-begin-with-zero = Он может начинаться с 0.
never-first = Ни шифр, ни попытка не могут начинаться с { $symbol }.
guesses-must-fit = Каждая попытка должна подходить ко всем прежним ответам.
how-repeats-count =
    { $look ->
        [colours] Если повторить цвет, он засчитается не больше раз, чем встречается в шифре.
       *[digits] Если повторить цифру, она засчитается не больше раз, чем встречается в шифре.
    }
colour-keys = На клавиатуре цвета вводятся клавишами от { $first } до { $last }.
colour-name =
    { $number ->
        [1] красный
        [2] жёлтый
        [3] зелёный
        [4] синий
        [5] фиолетовый
        [6] белый
        [7] оранжевый
       *[8] розовый
    }
kind-of-secret = Вид шифра
number-baseball = Числовой бейсбол
form-colours = Цвета
form-digits = Цифры
own-rules = Свои правила
form-range = от { $first } до { $last }
form-so-many-of = { $count } из { $all }
form-repeats = с повторами
form-never-first = без { $symbol } в начале
form-strict = строгий режим
play-with = Что загадываем
lowest-digit = Наименьшая цифра
highest-digit = Наибольшая цифра
number-of-colours = Число цветов
repeats-title = Повторы
all-different = Все разные
may-repeat = Можно повторять
zero-first-title = 0 на первом месте
zero-allowed = Можно
zero-not-allowed = Нельзя
guesses-title = Попытки
guesses-free = Любые
guesses-strict = Подходящие к ответам
your-guesses = Попытки
guess-number = Попытка { $number }
entry-label =
    { $look ->
        [colours]
            Выберите { $count } { $count ->
                [one] цвет
                [few] цвета
               *[many] цветов
            }
       *[digits]
            Введите { $count } { $count ->
                [one] цифру
                [few] цифры
               *[many] цифр
            }
    }
digit-pad =
    { $look ->
        [colours] Цвета
       *[digits] Цифры
    }
delete = Стереть
guess = Ввод
give-up = Сдаться
give-up-again = Точно сдаться?

notes = Заметки
notes-help =
    { $look ->
        [colours] Что отмечает нажатие на цвет
       *[digits] Что отмечает нажатие на цифру
    }
out-or-in = Нет или есть
not-place =
    { $look ->
        [colours]
            { $place ->
                [1] не 1-й
                [2] не 2-й
                [3] не 3-й
                [4] не 4-й
                [5] не 5-й
               *[6] не 6-й
            }
       *[digits]
            { $place ->
                [1] не 1-я
                [2] не 2-я
                [3] не 3-я
                [4] не 4-я
                [5] не 5-я
               *[6] не 6-я
            }
    }
note-digit = Заметка: { $state }
digit-is-out = { $digit }, отпадает
digit-is-in = { $digit }, есть
not-in-place = { $digit } не стоит на { $place }-м месте

solved-in =
    Разгадано за { $count } { $count ->
        [one] попытку
        [few] попытки
       *[many] попыток
    }!
cracked-in =
    { $count ->
        [2] Со
       *[3] С
    } { $count }-й попытки
secret-was = Было загадано
new-best = Это ваш новый рекорд!
given-up-after =
    Вы сдались после { $count } { $count ->
        [one] попытки
        [few] попыток
       *[many] попыток
    }.
new-round = Новый раунд

your-rounds = Ваши раунды
no-bulls-records = Раундов пока нет. Здесь появятся ваш рекорд и средний результат.
best-caption = рекорд
average = среднее
solved = решено
given-up = брошено
rounds-with-guesses =
    { $guesses } { $guesses ->
        [one] попытка
        [few] попытки
       *[many] попыток
    }: { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }

## Reviews, practice and the daily puzzles

guess-by-guess = Попытка за попыткой
narrowed = Возможных шифров: { $before } → { $after }
one-of =
    Найден среди { $before } { $before ->
        [one] возможного шифра
        [few] возможных шифров
       *[many] возможных шифров
    }
only-one-left = Оставался только этот шифр.
secrets-listed = Ещё возможны: { $secrets }
working-it-out = Считаем…
best-choice = Лучше сыграть было нельзя.
cost = В среднем это стоило { $guesses } попытки. Лучший выбор — { $best }.
estimated-cost = Это стоило примерно { $guesses } попытки. Точное число сейчас появится.
cost-stays-estimate = Это стоило примерно { $guesses } попытки. Оценка приблизительная: шифров оставалось слишком много.
skill-is-estimate = Попытки со знаком ≈ оценены приблизительно: шифров оставалось слишком много.
solver-play = Путь решателя
no-luck-needed = Удача тут ни при чём.
ordinary-luck = Ответ выпал самый обычный.
lucky = Удачный ответ: он сберёг { $guesses } попытки.
unlucky = Неудачный ответ: он добавил { $guesses } попытки.
contradiction = Это не может быть шифром: тогда ответ на попытку { $number } ({ $guess }) был бы «{ $would_get }», а не «{ $got }».
good-probe = И всё же для разведки это лучший ход.
skill-and-luck = Умение и удача
skill-and-luck-help = «Ваш выбор» — во сколько в среднем обошлись ваши попытки по сравнению с лучшими. «Удача» — то, какие выпали ответы.
optimal-average = оптимум
your-choices = ваш выбор
good-luck = удача
bad-luck = неудача
guesses-made =
    { $count ->
        [one] попытка
        [few] попытки
       *[many] попыток
    }
secrets-left-title = Возможные шифры
at-the-start = Старт
optimal-play = Путь при оптимальной игре
above-optimum = В среднем вам нужно на { $gap } попытки больше, чем при оптимальной игре, где хватает { $optimum }.
within-optimum = Пока ваше среднее не хуже, чем при оптимальной игре: { $optimum }.
solver-missing = Не удалось загрузить решатель.
try-again = Ещё раз

hint = Подсказка
hint-guess = Попробуйте { $guess }. Лучше попытки нет.
hint-guess-estimated = Попробуйте { $guess }. Похоже, это лучшая попытка, но шифров осталось слишком много, чтобы сказать наверняка.
secrets-left =
    { $count ->
        [one] Подходит { $count } шифр
        [few] Подходят { $count } шифра
       *[many] Подходит { $count } шифров
    }
send-anyway = Отправьте ещё раз, чтобы всё равно так сыграть.

next-hint = Ещё подсказка
hint-won = Отсюда можно выиграть наверняка.
hint-lost = Отсюда можно выиграть, только если соперник ошибётся.
hint-lost-idea = Затягивайте партию: каждый лишний ход — это шанс, что соперник ошибётся.
hint-move = { $step }.
show-columns = Столбцы

puzzle = Задача
find-the-winning-move = Найдите выигрышный ход.
retry = Найти верный ход
your-move-was = Ход { $number }: была ваша очередь.
their-move-was = Ход { $number }. { $name } уступает свой ход вам.
the-other-side = Соперник
back-to-review = Назад к разбору
right = Верно!
that-loses = Это проигрыш. Смотрите:
show-answer = Решение
winning-moves-are = К победе ведёт: { $moves }.
either = { $one } или { $other }
again = Ещё раз
next-mistake = Ещё ошибка
to-review = Разбор
play-this-game = Сыграть партию

daily = Задача дня
todays-puzzles = Задачи дня
daily-help = Сегодня они одни для всех, и каждую можно пройти один раз. Решите любую, чтобы продолжить серию.
daily-puzzles = Задачи дня
calendar = Календарь
to-calendar = К календарю
calendar-caption = Что вы решили, и задачи всех прошлых дней
past-day-help = Этот день прошёл. Его задачи можно решать, но в серию они не идут. Задача, начатая в тот же день, засчитывается до часа ночи.
solved-late = Решено позже
next-daily = Дальше: { $puzzle }
new-puzzles-at-midnight = На сегодня всё. Новые задачи появятся в полночь.
days-in-a-row =
    { $days ->
        [1] Пока { $days } день
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
streak-begun = Серия началась. Приходите завтра, чтобы её продолжить!
streak-grown =
    Уже { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд!
longest-streak-yet =
    { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд: это ваша лучшая серия!
previous-month = Предыдущий месяц
next-month = Следующий месяц
first-weekday = 1
weekday =
    { $day ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
month-of-year =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
daily-nim = Ним: сложный бот
daily-open = Не решено
daily-not-counted = Задача за { $date }. Эта игра не идёт ни в статистику, ни в серию.
daily-nim-won = Сложный бот побеждён!
daily-nim-lost = Сложный бот меня обыграл.
daily-too-early = Не подглядывайте! Это задача на { $date }, а этот день ещё не наступил.
daily-share-title = Knobel, { $date } · { $game }
gave-up = Брошено
current-streak =
    { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
longest-streak-caption = лучшая серия
streak-of =
    Ваша серия — { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
date =
    { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }

## Reasoning in Bulls and Cows. Counts are words here, since a numeral would be taken for a digit.

sentence = { $text }.
comma = { $one }, { $other }
semicolon = { $one }; { $other }
comma-between-clauses = { $one }, { $other }
both = { $one } и { $other }
both-clauses = { $one }, а { $other }
both-sentences = { $one }, а { $other }
number =
    { $look ->
        [colours]
            { $count ->
                [0] ноль
                [1] один
                [2] два
                [3] три
                [4] четыре
                [5] пять
               *[6] шесть
            }
       *[digits]
            { $count ->
                [0] ноль
                [1] одна
                [2] две
                [3] три
                [4] четыре
                [5] пять
               *[6] шесть
            }
    }
ordinal =
    { $place ->
        [1] первом
        [2] втором
        [3] третьем
        [4] четвёртом
        [5] пятом
       *[6] шестом
    }
right-digits =
    { $look ->
        [colours]
            { $count ->
                [0] нет верных цветов
                [1] один верный цвет
                [2] два верных цвета
                [3] три верных цвета
                [4] четыре верных цвета
                [5] пять верных цветов
               *[6] шесть верных цветов
            }
       *[digits]
            { $count ->
                [0] нет верных цифр
                [1] одна верная цифра
                [2] две верные цифры
                [3] три верные цифры
                [4] четыре верные цифры
                [5] пять верных цифр
               *[6] шесть верных цифр
            }
    }
placed-digits =
    { $look ->
        [colours]
            { $count ->
                [0] нет цветов на своих местах
                [1] один цвет на своём месте
                [2] два цвета на своих местах
                [3] три цвета на своих местах
                [4] четыре цвета на своих местах
                [5] пять цветов на своих местах
               *[6] шесть цветов на своих местах
            }
       *[digits]
            { $count ->
                [0] нет цифр на своих местах
                [1] одна цифра на своём месте
                [2] две цифры на своих местах
                [3] три цифры на своих местах
                [4] четыре цифры на своих местах
                [5] пять цифр на своих местах
               *[6] шесть цифр на своих местах
            }
    }
misplaced-digits =
    { $look ->
        [colours]
            { $count ->
                [0] нет верных цветов не на своих местах
                [1] один верный цвет не на своём месте
                [2] два верных цвета не на своих местах
                [3] три верных цвета не на своих местах
                [4] четыре верных цвета не на своих местах
                [5] пять верных цветов не на своих местах
               *[6] шесть верных цветов не на своих местах
            }
       *[digits]
            { $count ->
                [0] нет верных цифр не на своих местах
                [1] одна верная цифра не на своём месте
                [2] две верные цифры не на своих местах
                [3] три верные цифры не на своих местах
                [4] четыре верные цифры не на своих местах
                [5] пять верных цифр не на своих местах
               *[6] шесть верных цифр не на своих местах
            }
    }
so-many-of =
    { $look ->
        [colours]
            { $count ->
                [0] ноль
                [1] один
                [2] два
                [3] три
                [4] четыре
                [5] пять
               *[6] шесть
            } из цветов { $digits }
       *[digits]
            { $count ->
                [0] ноль
                [1] одну
                [2] две
                [3] три
                [4] четыре
                [5] пять
               *[6] шесть
            } из цифр { $digits }
    }

fact-out =
    { $digits } { $count ->
        [one] отпадает
        [few] отпадают
       *[many] отпадают
    }
fact-in = { $digits } есть в шифре
fact-at = { $digit } стоит на { $place } месте
fact-not-at =
    { $digits } не { $count ->
        [one] стоит
        [few] стоят
       *[many] стоят
    } на { $places } месте
fact-not-at-either =
    { $digits } не { $count ->
        [one] стоит
        [few] стоят
       *[many] стоят
    } на { $places } месте
fact-only-at = { $digit } может стоять только на { $place } месте

that-out =
    { $digits } { $count ->
        [one] отпадает
        [few] отпадают
       *[many] отпадают
    }
that-in = { $digits } есть в шифре
that-at = { $digit } стоит на { $place } месте
that-not-at =
    { $digits } не { $count ->
        [one] стоит
        [few] стоят
       *[many] стоят
    } на { $places } месте

look-at =
    { $count ->
        [1] Посмотрите на { $guesses }.
       *[2] Посмотрите на { $guesses } вместе.
    }
look-and-suppose =
    { $look ->
        [colours] Посмотрите на { $guesses } и спросите себя «а что, если?» про цвет { $digits }.
       *[digits] Посмотрите на { $guesses } и спросите себя «а что, если?» про цифру { $digits }.
    }
look-at-cases = Think in cases. { $question }
look-at-notes = Здесь ответы не нужны. Посмотрите на то, что вы уже знаете.

why-miss =
    { $look ->
        [colours] В { $guess } нет ни одного верного цвета.
       *[digits] В { $guess } нет ни одной верной цифры.
    }
why-no-bulls =
    { $look ->
        [colours] В { $guess } ни один цвет не стоит на своём месте.
       *[digits] В { $guess } ни одна цифра не стоит на своём месте.
    }
why-all-right =
    { $look ->
        [colours] В { $guess } все цвета верные.
       *[digits] В { $guess } все цифры верные.
    }
why-all-placed =
    { $look ->
        [colours] В { $guess } все цвета стоят на своих местах.
       *[digits] В { $guess } все цифры стоят на своих местах.
    }
why-count-met = В { $guess } только { $count }, а вы уже знаете, что { $known }.
why-no-choice = { $guess } needs { $count }, and you know that { $known }.
no-cows =
    { $look ->
        [colours] Every right colour of { $guess } is in the right place
       *[digits] Every right digit of { $guess } is in the right place
    }
cows-known =
    { $look ->
        [colours] Apart from { $digits }, every right colour of { $guess } is in the right place
       *[digits] Apart from { $digits }, every right digit of { $guess } is in the right place
    }
why-no-cow-and = { $premise }, and you know that { $known }.
why-all-found =
    { $look ->
        [colours] You have found all { $count } colours already: { $digits }.
       *[digits] You have found all { $count } digits already: { $digits }.
    }
why-all-left =
    { $look ->
        [colours] Остались только { $digits }, а цветов в шифре должно быть { $count }.
       *[digits] Остались только { $digits }, а цифр в шифре должно быть { $count }.
    }
why-last-place =
    { $look ->
        [colours] Вы знаете, что { $digit } есть в шифре, а все другие места заняты или для этого цвета исключены.
       *[digits] Вы знаете, что { $digit } есть в шифре, а все другие места заняты или для этой цифры исключены.
    }
why-last-digit =
    { $look ->
        [colours] Какой-то цвет должен стоять на { $place } месте, а все остальные там исключены.
       *[digits] Какая-то цифра должна стоять на { $place } месте, а все остальные там исключены.
    }
why-no-place = Для { $digits } все места заняты или исключены.

sum-has = В { $guess } { $count }
sum-brings =
    { $look ->
        [colours]
            { $guess } { $count ->
                [0] новых цветов не добавляет
                [1] добавляет ещё один цвет
                [2] добавляет ещё два цвета
                [3] добавляет ещё три цвета
                [4] добавляет ещё четыре цвета
                [5] добавляет ещё пять цветов
               *[6] добавляет ещё шесть цветов
            }
       *[digits]
            { $guess } { $count ->
                [0] новых цифр не добавляет
                [1] добавляет ещё одну цифру
                [2] добавляет ещё две цифры
                [3] добавляет ещё три цифры
                [4] добавляет ещё четыре цифры
                [5] добавляет ещё пять цифр
               *[6] добавляет ещё шесть цифр
            }
    }
sum-known = Вы знаете, что { $known }
why-adds-up = { $sum }: that makes all { $count }.
why-rest-is-in = { $sum }: that makes only { $count }, and nothing else is left.

why-one-changed =
    { $look ->
        [colours] { $more } has { $own } instead of the { $other } in { $fewer }, and that gives it one more right colour.
       *[digits] { $more } has { $own } instead of the { $other } in { $fewer }, and that gives it one more right digit.
    }
why-change-made-none = { $more } has { $own } instead of the { $other } in { $fewer } and is no better or worse, and you know that { $known }.
why-digits-compared = Ответ на { $more } требует ещё { $needed }, но ответ на { $fewer } допускает только { $allowed }.
why-places-compared = { $more } needs { $needed } in the right place, but { $fewer }, with { $shared } in the same spot, allows only { $allowed }.
otherwise = Otherwise { $clash }.
otherwise-and = Otherwise { $link }, and then { $clash }.

link-by-clue = { $guess } would show that { $facts }
link-all-found = there would be no room for { $digits }
link-all-left = { $digits } would have to fill the gap
link-last-place = { $digit } could only come { $place }
link-last-digit = only { $digit } would be left to come { $place }
link-no-place = there would be no place for { $digits }
clash-too-many =
    { $guess } would have { $count } ({ $digits }) instead of { $total ->
        [0] none
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    }
clash-too-few = { $guess } could not have { $count }
clash-no-place =
    { $look ->
        [colours] для цвета { $digit } не остаётся места
       *[digits] для цифры { $digit } не остаётся места
    }
clash-no-digit =
    { $look ->
        [colours] на { $place } месте не может стоять ни один цвет
       *[digits] на { $place } месте не может стоять ни одна цифра
    }

breaks-clue = Если бы загадали { $code }, ответ на { $guess } был бы «{ $would_get }», а не «{ $got }».
clues-show = The clues show that { $facts }.
only-this-fits = Only { $secret } fits every clue.
nothing-more-is-plain = That is what matters most for the next guess.
other-facts = What else is certain
ask-bulls =
    { $count ->
        [1] Which one of { $digits } is
        [2] Which two of { $digits } are
        [3] Which three of { $digits } are
       *[0] Which of { $digits } are
    } in the right place in { $guess }?
ask-bull-places = In which places is { $guess } right?
ask-among =
    { $count ->
        [1] Which one of { $digits } is in?
        [2] Which two of { $digits } are in?
        [3] Which three of { $digits } are in?
       *[0] Which of { $digits } are in?
    }
ask-whether-in = Is { $digit } in?
ask-where = Where does { $digit } go?
ask-whether-and-where = Is { $digit } in, and if so, where?
ask-at = What comes { $place }?
ask-which-code = Which of these fits every clue?
place-label =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
        [4] 4th
        [5] 5th
       *[6] 6th
    }
case-out = out
case-none = none
too-many-right = too many right for { $guess }
too-few-right = too few right for { $guess }
too-many-placed = too many in place for { $guess }
too-few-placed = too few in place for { $guess }
cannot-fit-clue = cannot fit { $guess }
cannot-fit-clues = cannot fit { $guesses } together
cases-are-secrets = These are all { $count } possible secrets.
cases-are-exact = These cases are all { $count } possible secrets. A dashed tile offers a choice.
cases-are-coarse = Each of the { $count } possible secrets is in one of these cases. Tap a case to look closer.
secrets-in-case =
    { $count ->
        [1] { $count } secret
       *[9] { $count } secrets
    }
show-the-cases = Show the cases

## Hints, the key moment, and progress in Bulls and Cows

hint-stage = Подсказка { $stage } из { $stages }
hint-what = Какой вывод?
hint-why = Почему?
hint-note-it = Записать, далее
hint-erase-note = Стереть заметку
hint-no-clue-yet = Ответов пока нет, так что все попытки одинаково хороши.
hint-all-noted = В ваших заметках уже весь шифр. Введите его!
hint-nothing-follows = Your notes have all that matters so far. Time for another guess!
no-secret-has-it = No secret that fits the clues is like that.
a-note-is-wrong =
    { $look ->
        [colours] Проверьте свои заметки о цвете { $digit }. Одна из них не сходится с ответами.
       *[digits] Проверьте свои заметки о цифре { $digit }. Одна из них не сходится с ответами.
    }
wrong-note = Вы отметили, что { $fact }, но так быть не может.
best-guess = Лучшая попытка
fill-in-notes = Заполнить

verdict-solved = Решено
verdict-best = Идеально
verdict-good = Хорошо
verdict-inaccurate = Неточно
verdict-mistake = Ошибка
so-many-left = ещё { $count }
skill = Умение
skill-first-guess = С первой попытки! Это удача, и лучше не выбрал бы никто.
skill-perfect = Никто не выбрал бы попытки лучше.
skill-all-good = Все попытки были хорошими.
skill-room-to-gain = No real mistake, but a simple rule would have saved a little.
skill-lucky-end = Хорошие попытки и немного удачи в последней.
skill-all-fitted = Все попытки подходили к ответам.
skill-weak =
    { $count ->
        [1] Одна попытка могла
        [one] { $count } попытка могла
        [few] { $count } попытки могли
       *[many] { $count } попыток могли
    } бы дать больше.
exact-figures = Точные числа
how-it-could-go-on = Как могло быть дальше
what-you-could-know = Что уже следовало из ответов

find-a-better-one = Попытка { $number }: найдите получше
see-why-it-was-best = Попытка { $number }: почему она лучшая
see-why-it-was-fine = Guess { $number }: take a closer look
key-moment = Before guess { $number }
could-know-secret = К ответам подходил только один шифр: { $secret }.
secrets-were-left =
    { $count ->
        [one] Оставался { $count } возможный шифр
        [few] Оставалось { $count } возможных шифра
       *[many] Оставалось { $count } возможных шифров
    }.
how-to-know = Откуда это известно?
your-guess = ваша попытка
instead = вместо неё
split-groups = It can get { $groups } different answers, and leaves at most { $largest } of the { $secrets } secrets.
leaves-at-most = Whatever the answer, at most { $largest } of the { $secrets } secrets are left.
split-parts-all = Each secret would answer it differently.
split-can-win = Она может сразу выиграть.
split-cannot-win = It cannot win itself.
split-sure-win = Only this secret fits, so it is sure to win.
if-it-is = If it is…
shape = Start from { $guess }: { $changes }.
shape-afresh =
    { $look ->
        [colours] It shares no colour with { $guess }.
       *[digits] It shares no digit with { $guess }.
    }
shape-keep =
    keep { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
       *[5] five
    } in place
shape-move =
    move { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    }
shape-bring =
    { $look ->
        [colours]
            bring in { $count ->
                [1] one other colour
                [2] two others
                [3] three others
                [4] four others
               *[5] five others
            }
       *[digits]
            bring in { $count ->
                [1] one other digit
                [2] two other digits
                [3] three other digits
                [4] four other digits
               *[5] five other digits
            }
    }
rule-to-take = A rule to take with you
rule-fit = Pretend that your guess is the secret, and check it against every clue. If a clue would be different, change the guess.
rule-largest-case = Write down the cases that are left, and take your guess from one of them. The largest case is the best bet.
rule-swap-two =
    { $look ->
        [colours] If your first guess lacks just one colour, swap two of its colours for new ones. Move the others, but if any was in the right place, leave one where it is.
       *[digits] If your first guess lacks just one digit, swap two of its digits for new ones. Move the others, but if any was in the right place, leave one where it is.
    }
rule-part = With few secrets left, play the guess that would get the most different answers from them. Of two that get as many, take one that could win.
rule-probe =
    { $look ->
        [colours] With few secrets left, play the guess that would get the most different answers from them, even if it cannot win. To find one, put several of the colours in which they differ into one guess.
       *[digits] With few secrets left, play the guess that would get the most different answers from them, even if it cannot win. To find one, put several of the digits in which they differ into one guess.
    }
hard-to-find = A hard one
no-rule-finds-it = No rule of thumb leads to the better guess here. It takes a search, so do not blame yourself.
well-chosen = Well chosen
no-guess-was-better = No guess would have done better.
guess-was-fine = Your guess was fine. The best one is hardly any better.
show-me = Show me
find-such-a-guess = Find such a guess
thats-it = That’s it!
not-yet = Not yet.
split-tells-nothing = Она не может выиграть и ничего не даёт: ответ известен заранее.
try-it-again = Попробовать снова
try-a-guess = Какую попытку вы сделали бы теперь?
lesson-on = Урок: { $habit }

last-rounds = Последние раунды
no-past-rounds = Законченных раундов пока нет. Здесь будут те, что вы сыграете с этого момента.
no-such-round = Этого раунда нет на устройстве. Хранятся только последние, не больше { $count }.
skill-of = Умение { $skill }
skill-in-bulls = Умение в «Быках и коровах»
no-skill-yet = Разгадайте шифр, и здесь появится оценка умения: насколько хорошо вы выбирали, независимо от удачи.
skill-lately =
    { $count ->
        [1] за последний раунд
        [one] за последний { $count } раунд
        [few] за последние { $count } раунда
       *[many] за последние { $count } раундов
    }
skill-before =
    { $count ->
        [1] за предыдущий
        [one] за предыдущий { $count }
        [few] за предыдущие { $count }
       *[many] за предыдущие { $count }
    }
skill-graph = Умение по раундам: { $skills }
habit-would-save = Этот приём даст вам больше всего: он сбережёт примерно { $guesses } попытки за раунд.
trend-title = Your average · { $rules }
trend-earlier =
    { $count ->
        [1] The round before
       *[9] The { $count } rounds before
    }
trend-lately =
    { $count ->
        [1] Your last round
       *[9] Your last { $count } rounds
    }
trend-perfect = Perfect play
trend-better = You now need { $guesses } fewer guesses a round.
trend-no-better = You need no fewer guesses than before.
trend-needs-rounds = With so few rounds, luck still counts for a lot.
back = Назад
other-notes-say-so = Это исключают другие ваши заметки, а они верны.
proof-is-long = Чтобы понять почему, нужно несколько шагов. Сотрите заметку, и следующие подсказки к этому приведут.
attempt-is-best = No guess does better here.
attempt-is-as-good = That is about as good as any guess here.
attempt-follows-rule = That follows the rule, although some guesses do better still.
attempt-is-no-better = Look for a guess that can get more different answers.

## Locks, and the clue solver

lock = Замок
crack-the-lock = Откройте замок
lock-of-level =
    { $level ->
        [1] Лёгкий замок
        [2] Средний замок
       *[3] Трудный замок
    }
lock-number = { $level } · № { $number }
lock-easy = Достаточно разбирать ответы по одному.
lock-medium = Складывайте ответы или сравнивайте их.
lock-hard = Понадобится вопрос «а что, если?».
locks-opened = Открыто: { $count }.
the-clues = Ответы
plain-bulls =
    { $look ->
        [colours]
            { $count ->
                [1] один верен и на месте
                [2] два верны и на месте
                [3] три верны и на месте
                [4] четыре верны и на месте
                [5] пять верны и на месте
               *[6] шесть верны и на месте
            }
       *[digits]
            { $count ->
                [1] одна верна и на месте
                [2] две верны и на месте
                [3] три верны и на месте
                [4] четыре верны и на месте
                [5] пять верны и на месте
               *[6] шесть верны и на месте
            }
    }
plain-cows =
    { $look ->
        [colours]
            { $count ->
                [1] один верен
                [2] два верны
                [3] три верны
                [4] четыре верны
                [5] пять верны
               *[6] шесть верны
            }, но не на месте
       *[digits]
            { $count ->
                [1] одна верна
                [2] две верны
                [3] три верны
                [4] четыре верны
                [5] пять верны
               *[6] шесть верны
            }, но не на месте
    }
plain-miss = верных нет
open-the-lock = Открыть
wheel = Колёсико { $place }
different-digits =
    { $count } { $count ->
        [one] цифра
        [few] разные цифры
       *[many] разных цифр
    }
lock-stays-shut = { $code } не сходится с ответом на { $guess }. Там было бы: { $would_get }.
lock-is-open = Открыто!
lock-opened-at =
    Открыт { $count ->
        [1] с первой
        [2] со второй
       *[3] с { $count }-й
    } попытки
lock-tries =
    { $count ->
        [1] С первой
        [2] Со второй
       *[3] С { $count }-й
    } попытки,
lock-hints =
    { $count ->
        [0] без подсказок.
        [1] с одной подсказкой.
        [2] с двумя подсказками.
        [one] с { $count } подсказкой.
        [few] с { $count } подсказками.
       *[many] с { $count } подсказками.
    }
worked-solution = Как это решить
next-lock = Следующий замок
another-lock = Другой замок
lock-message = Сможете открыть этот замок? { $link }
not-a-lock = Это не замок
lock-has-many-answers =
    К этим ответам { $count ->
        [one] подходит { $count } шифр
        [few] подходят { $count } шифра
       *[many] подходит { $count } шифров
    }, а замку нужен ровно один.
set-a-lock = Сделать свой замок
set-a-lock-caption = Выберите шифр и попытки к нему и отправьте
choose-lock-secret = Сначала выберите шифр, который открывает ваш замок.
lock-secret-is = Шифр: { $secret }
add-lock-guesses = Теперь вводите попытки, пока ко всем ответам на них не будет подходить только ваш шифр.
lock-guess-is-secret = Это и есть шифр: так вы его выдадите.
lock-needs-clues =
    { $count ->
        [one] Подходит { $count } шифр
        [few] Подходят { $count } шифра
       *[many] Подходит { $count } шифров
    }, так что нужна ещё попытка.
lock-is-ready = Подходит только ваш шифр. Уровень: { $level }.
try-the-lock = Попробовать
add-clue = Добавить
remove-clue = Убрать { $guess } с ответом

clue-solver = Решатель
clue-solver-caption = Для задачи или игры не из Knobel
open-in-solver = Посмотреть в решателе
no-clues-yet = Ответов пока нет. Введите попытку и ответ на неё или вставьте целый список.
add-a-clue = Добавить ответ
clues-so-far =
    { $count } { $count ->
        [one] ответ
        [few] ответа
       *[many] ответов
    } · { $fit }
choose-its-clue = Теперь выберите ответ.
which-clue-was-it = Какой был ответ?
paste-clues = Или вставьте задачу либо запись партии
paste-example = 682: 1 бык
clue-not-taken = Не удалось прочитать «{ $text }». { $why }
clue-is-unclear = Ответ неоднозначен. Напишите число быков, дефис и число коров, например «682:1-0».
which-clue-is-meant = Какой ответ имеется в виду?
answer-holds-for-list = Ваш выбор действует для всего списка.
line-waits = Эта строка ждёт того же выбора.
settle-lines-first = Уточните или уберите отмеченные строки, чтобы увидеть подходящие шифры.
no-clue-found = В этом тексте не найдено ни одного ответа.
text-too-long = Текст слишком длинный. Наибольшее число знаков: { $count }.
drop-line = Убрать эту строку
correct-clue = Исправить ответ на { $guess }
clue-unreadable = Напишите попытку длиной от 3 до 6 цифр и ответ на неё, например «682: 1 бык», «682 1-0» или «682 1Б0К».
clue-is-condition = Здесь можно учесть только попытку с ответом на неё. Если эта строка — условие, уберите её и проверьте по ней результат сами.
clue-impossible = Такого ответа не даёт ни один шифр.
clue-has-other-length =
    { $look ->
        [colours]
            В других попытках по { $count } { $count ->
                [one] цвету
                [few] цвета
               *[many] цветов
            }.
       *[digits]
            В других попытках по { $count } { $count ->
                [one] цифре
                [few] цифры
               *[many] цифр
            }.
    }
too-many-clues =
    Это слишком много: в списке может быть не больше { $count } { $count ->
        [one] ответа
        [few] ответов
       *[many] ответов
    }.
clues-at-odds = Ответы на { $guesses } противоречат друг другу: ни один шифр не даёт их вместе. Проверьте их.
no-secret-fits = Ничего не подходит
best-next-guess = Лучшая следующая попытка — { $guess }.
good-next-guess = A good next guess, by an estimate, is { $guess }.
review-this-round = Review this round
other-rules-fit = Эти ответы сходятся при других правилах:
answer-hangs-on-rules = Решение зависит от правил:
step-by-step = Шаг за шагом
first-step = Первый шаг
next-step = Следующий шаг
all-steps = Все шаги
so-the-secret-is = Значит, шифр — { $secret }.
nothing-follows-yet =
    { $look ->
        [colours] Пока ни об одном цвете ничего не известно точно.
       *[digits] Пока ни об одной цифре ничего не известно точно.
    }
nothing-more-follows = Это всё, что пока известно точно.
send-as-lock = Отправить как замок
lock-still-shut = Ещё закрыт

## The course in Bulls and Cows

habit-add = Read the clues
habit-fit = Never contradict a clue
habit-cases = Think in cases
habit-second = Choose the second guess
habit-probe = Part the last few
found-add = two clues tell more than one
found-fit = pretend that it is the secret
found-cases = guess from the largest case
found-second = one short? swap two
found-probe = a different answer from each
habit-saves = Saves about { $guesses } guesses a round
habit-worth = What it is worth: with this habit, our simulated pupil goes from { $before } to { $after } guesses a round with four digits.
moral-add = Cross out what a miss rules out, add up guesses that share no digit, and compare guesses that are alike. That is how to read clues. What to play comes in the next lessons.
lead-miss = A guess with nothing right rules out all its digits. Cross them out in the other guess too.
lead-add = These guesses share no digit, so their right digits add up. The secret has only three.
lead-compare = Only one digit changed, and one right digit got lost.
lead-check = Pretend that your idea is the secret. Would each guess get the clue that it got?
lead-fit-one = Build the guess from the clue: keep one digit in its place, move another, and fill up with new ones.
lead-fit-two = Keep two digits of 2567 in place. Then check that 1234 would get its clue too.
lead-cases-one = You need not hold every secret in your head. Ask one question, and write one row for each answer.
lead-cases-two = Each answer is a case. Hold each case against the other clue: one of them cannot be.
lead-cases-three = A dashed tile with three digits makes three secrets. Take one from a case that has the most.
lead-second-one = With up to two digits right, any guess that fits is fine. Four new digits would waste what you know.
lead-second-two = With three right, a guess that fits tells too little. Keep only two digits: one in its place, and one moved.
lead-second-three = Three right again, but none in its place. So keep two digits, and move both.
lead-probe-one = Try each secret as your guess. Which one would get a different answer from each of the others?
lead-probe-two = These differ only in the last digit, so trying them one by one is slow. Put three of the open digits into one guess, although it cannot win.
lead-drawn =
    Новая позиция. Чтобы закончить урок, решите верно ещё { $count ->
        [1] одну
       *[2] { $count } подряд
    }.
row-starts-again = Серия начинается заново.
ask-digits-in = Нажмите на все цифры, которые точно есть в шифре.
ask-digits-out = Нажмите на все цифры, которые точно отпадают.
ask-secret = Подходит только один шифр. Какой?
ask-fit = Сделайте попытку, которая может оказаться шифром.
ask-rule-out = Tap a case that cannot be.
ask-largest-case = Take a guess from the largest case.
ask-second-guess = Make a second guess by the rule.
ask-to-part-all = Find a guess that each secret would answer differently.
ask-to-part = Find a guess that can get { $count } different answers.
ask-to-part-and-win = It should also be able to win.
ask-check = Может ли { $idea } быть шифром?
no-it-breaks = Нет: { $guess }
breaks-which = Если нет, нажмите на попытку, ответ на которую не сходится.
yes-it-fits = Да, всё сходится
check-answer = Проверить
tap-a-digit-first = Выберите хотя бы одну цифру.
digits-too-many = Для { $digits } это из ответов не следует.
digits-missed = Вы пропустили { $digits }.
fits-every-clue = { $code } подходит ко всем ответам.
from-the-largest-case = { $code } fits every clue, and no case is larger than its own.
from-a-smaller-case = { $code } fits every clue, but it is not from the largest case.
this-would-do = { $code } would do.
case-is-possible = That case still fits every clue.
case-is-impossible = That case is out: { $objection }.
training = Training
training-caption = Five questions from your own mistakes
time-to-train = Time to train
mistakes-due =
    { $count ->
        [1] One of your mistakes is back
       *[9] { $count } of your mistakes are back
    }
drill-is-own = One of your mistakes, in disguise
drill-is-drawn = A new position
drill-is-for = A new position · { $habit }
sitting-score = { $right } of { $all } right
no-drills-wait = No mistake is waiting. Play a round: what goes wrong there comes back here a day later.
next-drill-in =
    { $count ->
        [1] Your next mistake comes back within a day.
       *[9] Your next mistake comes back in { $count } days.
    }
five-more = Five more
play-a-round = Play a round

## The path of discoveries

path = Тропа открытий
chapter-one-heap = Одна кучка
chapter-gaps = Пропуски в правиле
chapter-several-heaps = Несколько кучек
chapter-stranger-rules = Необычные правила
chapter-famous-games = Знаменитые игры
chapter-one-heap-explained = Одна кучка: уроки
chapter-more-heaps = Кучек всё больше
chapter-first-clues = Первые ответы
chapter-good-guesses = Хорошие попытки
chapter-four-digits = Четыре цифры
chapter-of = Глава { $number } из { $total }
previous-chapter = Предыдущая глава
next-chapter = Следующая глава
can-you-find-the-trick = Найдёте хитрость?
stage-aim = В этой игре есть хитрость. Найдите её и дважды подряд обыграйте бота. Бот никогда не ошибается, поэтому важно, кто начинает.
you-found = Ваша находка: { $idea }
shows-the-trick = Раскрывает хитрость
win-of-two = Игра за победу { $number } из 2
won-of-two = Побед: { $number } из 2
who-begins = Кто начнёт?
move-or-let-bot = Сделайте ход или дайте начать боту.
tap-or-let-bot = Ходите по очереди. Нажмите на камни или дайте начать боту.
bot-begins = Начнёт бот
fresh-start = Новая игра
experiment = Эксперимент
back-to-the-game = Назад к партии
both-sides-are-yours = Эксперимент: вы ходите за обе стороны.
mark-numbers = Просто заметки: какие числа выгодно оставлять?
mark-numbers-to-say = Просто заметки: где выгодно остановиться?
mark-positions = Просто заметки: какие позиции выгодно оставлять?
take-the-lesson = Пройти урок
hint-from-the-end = Начните с конца. Если осталось 1, 2, 3, …, хотели бы вы, чтобы ход был ваш? Если нет, это число выгодно оставить боту. Отметьте его.
hint-mind-the-limit = Начните с конца. Если осталось 1, 2, 3, …, хотели бы вы, чтобы ход был ваш? Это зависит от того, сколько можно взять. Отметьте числа, которые выгодно оставлять после маленького хода.
hint-from-the-target = Начните с конца. Если счёт немного не дошёл до { $target }, хотели бы вы, чтобы ход был ваш? Если нет, на этом числе выгодно остановиться. Отметьте его и идите назад.
hint-small-heaps = Играйте, пока кучки не станут совсем маленькими. Не хотелось бы здесь ходить? Тогда нажмите на эту позицию в заметках и поищите, что общего у отмеченных.
hint-safe-to-leave = Вот что безопасно оставлять: { $positions }. Что идёт дальше?
safe-by-taking = { $left }, если берёте не больше { $most }
hint-safe-to-say = Безопасно останавливаться на { $numbers }. А что идёт перед этим?
why-might-that-be = Что особенного в том, что вы оставляли?
wrong-side-began = Значит, не помог бы ни один ход. А если бы начала другая сторона?
one-more-to-go = Теперь выиграйте ещё раз, в новой партии.
look-where-it-turned = Каждое поражение чему-то учит. Пройдите партию по ходам и заметьте, что оставлял вам бот.
stage-passed = Этап пройден!
twice-in-a-row = Вы дважды подряд обыграли бота.
wins-start-again = Нужны две победы подряд, так что начинаем с первой.
the-idea = Идея: { $idea }
stage-one-or-two = Один или два
stage-up-to-three = До трёх
stage-up-to-five = До пяти
nudge-top-up = Сколько бы ни взял бот, вы можете ответить так, чтобы два хода в сумме давали одно и то же число. Какое?
idea-multiples = оставлять кратное { $period }
why-multiples = Сколько бы ни взял соперник, вы дополните его ход до { $period }. Так вы прыгаете по числам, кратным { $period }, а последнее из них — 0.
nudge-any-limit = Сравните лимит с наименьшим безопасным числом. Сделайте это для двух разных лимитов.
idea-any-limit = оставлять кратное числа «лимит плюс 1»
why-any-limit = Лимит плюс 1 одним ходом уже не взять, зато до этого числа можно дополнить любой ход. Поэтому его кратные — ступеньки, ведущие к 0.
stage-last-loses = Последний проигрывает
nudge-last-loses = Если последний камень проигрывает, сколько вам хотелось бы оставить? Рассуждайте отсюда назад.
idea-one-more = оставлять на один больше, чем кратное { $period }
why-one-more = Мысленно отложите один камень, а с остальными выиграйте обычную игру, дополняя ходы до { $period }. Отложенный камень достанется сопернику.
stage-counting = Счёт вслух
nudge-counting = На каком числе нужно остановиться, чтобы бот до цели не достал, а вы достали? А перед этим?
idea-count-down = считать от цели назад с шагом { $period }
why-count-down = Каждое названное число — это взятый камень, а путь до цели — кучка. Оставляйте до цели число, кратное { $period }.
stage-one-two-four = Один, два или четыре
nudge-one-two-four = Теперь не всегда получится дополнить ход до одного и того же числа. А может, сгодятся две разные суммы?
why-one-two-four = Ни 1, ни 2, ни 4 не делятся на 3, поэтому любой ход портит кратное трём. А вы его восстанавливаете: на 1 или 4 отвечайте 2, а на 2 отвечайте 1.
stage-one-or-four = Один или четыре
nudge-two-kinds = Здесь безопасные числа идут неравномерно. Отметьте их до 15 и посмотрите на промежутки между ними.
idea-remainders = оставлять кратное { $period } плюс { $one } или { $other }
why-one-or-four = Число 0 безопасно, и 2 тоже: из двух можно взять только 1. А 1 и 4 вместе всегда дают 5, поэтому оба числа повторяются с шагом 5.
stage-one-three-four = Один, три или четыре
why-one-three-four = Числа 0 и 2 безопасны, а из 1, 3, 4, 5 и 6 можно попасть в одно из них. Из 7 и 9 — нельзя, и там узор начинается заново.
stage-two-three-seven = Два, три или семь
nudge-stuck = Кто не может сделать ход, тот проиграл. Сколько камней тогда лежит на столе?
why-two-three-seven = При 0 и при 1 хода нет, поэтому оба числа безопасны. На 2 отвечайте 3, а на 3 отвечайте 2, чтобы вышло 5. На 7 отвечайте 3, чтобы вышло 10.
stage-gaps-misere = Пропуски и мизер
why-gaps-misere = Теперь первое безопасное число — 1, а второе — 3. Это узор из этапа «Один, три или четыре», сдвинутый на единицу вверх.
stage-squares = Квадраты
nudge-squares = Не доверяйте здесь узору. Проверяйте каждое число: можно ли вычесть из него квадрат и попасть в отмеченное?
idea-squares = рассуждать с конца, когда узора нет
why-squares = { $examples } похожи на узор, но 25 можно забрать сразу, и следующее безопасное число — 34. Рассуждение с конца не подводит никогда.
stage-two-heaps = Две кучки
nudge-two-heaps = Понаблюдайте, что делает бот, когда выигрывает. Сможете так же?
idea-two-heaps = уравнять кучки и повторять ходы
why-two-heaps = Когда две кучки равны, любой ход можно повторить в другой. Значит, вам всегда есть чем ответить, и последний ход будет вашим.
stage-two-heaps-limit = Две кучки, один лимит
nudge-two-heaps-limit = Вы знаете хитрость для такого лимита и хитрость для двух кучек. Понадобятся обе.
idea-two-heaps-limit = уравнивать остатки
why-two-heaps-limit = Группы по 4 не важны: любой ход можно дополнить до 4. Разделите каждую кучку на 4 и следите, чтобы остатки были равны.
stage-lone-stone = Одинокий камень
nudge-lone-stone = Не давайте боту оставить вам только две равные кучки. Какие соседи хорошо подходят одинокому камню?
idea-lone-stone = 1, чётное число и следующее за ним
why-lone-stone = { $examples } безопасны: одинокий камень встаёт в пару с лишним, а остальные повторяют друг друга, как в зеркале.
stage-three-heaps = Три кучки
nudge-three-heaps = Разложите каждую кучку безопасной позиции на четвёрку, двойку и единицу — на те, что в ней найдутся. Потом поищите пары.
idea-three-heaps = разбивать четвёрки, двойки и единицы на пары
why-three-heaps = Если записать безопасную позицию по столбцам, все они будут чётными. Ход меняет только одну кучку, поэтому какой-то столбец станет нечётным. Снова выровнять все всегда можно кучкой, у которой есть отметка в старшем нечётном столбце.
stage-five-heaps = Пять кучек
nudge-five-heaps = Две равные кучки гасят друг друга, как и любая безопасная тройка кучек. А что идёт после единиц, двоек и четвёрок?
idea-five-heaps = держать все столбцы чётными
stage-heaps-misere = Кучки и мизер
nudge-heaps-misere = Почти всю партию ничего не меняется. Когда именно нужно сыграть иначе?
idea-heaps-misere = чётные столбцы, пока не останутся одни единицы
why-heaps-misere = Играйте как обычно. Рано или поздно перед вами окажется только одна кучка больше 1. Уменьшите её до 1 или до 0 — так, чтобы осталось нечётное число единиц.
stage-heaps-with-gaps = Две кучки с пропусками
nudge-heaps-with-gaps = Равные кучки безопасны, но и некоторые неравные тоже. Какие размеры могут заменять друг друга?
idea-heaps-with-gaps = уравнивать значения кучек
why-heaps-with-gaps = Кучки от 0 до 6 ведут себя как обычные кучки из 0, 1, 0, 1, 2, 3 и 2 камней, а с 7 всё повторяется. Следите, чтобы эти значения были равны.
stage-doubling = Самое большее — вдвое
nudge-doubling = Возьмёте треть или больше — и бот сможет забрать остальное. При каких начальных числах хорошего первого хода нет совсем?
idea-doubling = стремиться к { $examples } маленькими ходами
why-doubling = Это числа Фибоначчи: каждое равно сумме двух предыдущих. Кому досталось такое число и нельзя забрать всё, тот проигрывает. Поэтому, приходя к нему, берите меньше половины того, что оставляете.
stage-long-doubling = Долгий спуск
nudge-long-doubling = Если до ближайшего безопасного числа одним маленьким ходом не дойти, считайте камни сверх него отдельной маленькой игрой.
idea-long-doubling = брать наименьшее слагаемое Фибоначчи
why-long-doubling = Разложите кучку на числа Фибоначчи, каждый раз выбирая наибольшее подходящее. Каждое слагаемое более чем вдвое больше следующего, поэтому, когда вы возьмёте наименьшее, соперник не сможет забрать слагаемое целиком.
stage-queen = Ферзя в угол
nudge-queen = У безопасных пар не повторяются ни числа, ни разности. Какое наименьшее число вы ещё не использовали?
why-queen = Каждая безопасная пара начинается с наименьшего свободного числа, а разность в ней на один больше, чем в предыдущей. На доске никакие две безопасные клетки не лежат в одной строке, в одном столбце или на одной диагонали.
stage-queen-misere = Звезда — проигрыш
nudge-queen-misere = Заново разберите самые маленькие пары. Как далеко заходят изменения?
idea-queen-misere = меняется только конец: 0·1 и 2·2
why-queen-misere = Пары 0·1 и 2·2 занимают те же числа и те же разности, что раньше 0·0 и 1·2. Поэтому начиная с 3·5 безопасные пары остаются прежними.
stage-marienbad = Мариенбад
nudge-marienbad = В фильме человек, который всегда выигрывает, очень вежлив, когда решают, кому начинать. Выгодно ли это при любой начальной позиции?
why-marienbad = У кучек 1, 3, 5 и 7 все столбцы чётные, так что пусть начинает соперник. Держите столбцы чётными, пока не сможете оставить нечётное число одиночных спичек.
stage-sticks = Палочки французского ТВ
why-sticks = Палочек 20: начните и возьмите 3. Потом дополняйте каждый ход до 4: останется { $examples } и последняя палочка.
stage-korea = Корейская игра 31
nudge-count-loses = Если цель проигрывает, какое число вам хотелось бы назвать? Пусть оно и станет вашей целью.
idea-count-short = считать назад с шагом { $period } от числа перед целью
why-korea = Чтобы 31 досталось сопернику, назовите 30. Для этого начните, остановитесь на 2, а потом на { $examples }.
stage-japan = Японская игра 21
why-japan = Чтобы 21 досталось сопернику, назовите 20. Для этого уступите первый ход и останавливайтесь на { $examples }.
stage-china = Китайская гонка до 30
why-china = 1 и 2 вместе дают 3, а 30 делится на 3. Так что уступите первый ход и останавливайтесь на { $examples } и так далее.
stage-classroom = Школьная игра 23
why-classroom = Любой ход можно дополнить до 5. Так что начните, остановитесь на 3, а потом на { $examples }.

## The course, the sprint, and the computer as guesser

learn = Учиться
more-to-learn = Ещё
nim-article = Как всегда выигрывать в 21 и в Ним
bulls-article = Как рассуждать в «Быках и коровах»
article-caption = Статья на английском, с досками для игры

back-to-course = Назад к урокам
lesson-finished = Получилось!
next-lesson = Дальше: { $title }
try-the-sprint = К спринту
task-of = { $number } из { $total }
next = Дальше
won = выигрыш
lost = проигрыш
judge-won = Могу выиграть
judge-lost = Не могу выиграть
won-or-lost = Ваш ход. Выигрыш или проигрыш?
not-quite = Не совсем.
won-at-once = Это выигрыш: можно забрать всё, что осталось.
won-by-counting-out = Это выигрыш: можно сразу досчитать до цели.
won-because = Это выигрыш: ход «{ $step }» оставляет сопернику проигрышную позицию.
lost-because = Это проигрыш: любой ход оставляет сопернику выигрышную позицию.
check-intro = Теперь новые позиции: решите верно { $count } подряд.

backwards-title = Рассуждаем с конца
backwards-intro = Число выигрышное, если из него одним ходом можно попасть в 0 или в проигрышное число.
backwards-moral = 4, 8, 12, 16 и так далее — проигрышные числа. Из любого другого можно одним ходом попасть в одно из них или в 0.
fours-intro = Кому досталось число, кратное 4, тот проигрывает. Такое число и оставляйте.
fours-moral = Возьмите остаток от деления на 4. А дальше на 1 отвечайте 3, на 2 отвечайте 2, на 3 отвечайте 1.
limits-title = Любой лимит
limits-intro = Следите за лимитом. До какого числа всегда можно дополнить ход?
limits-moral = Главное число — лимит плюс 1. Оставляйте кратное ему.
misere-intro = Теперь последний камень проигрывает, поэтому нужно оставить ровно один.
misere-moral = В мизере всё сдвигается на единицу: оставляйте 1, 5, 9, 13, 17 или 21.
counting-intro = Каждое названное число — это взятый камень. Сколько осталось до цели?
counting-moral = Считайте от цели назад по четыре и останавливайтесь на этих числах. Для 21 это 17, 13, 9, 5 и 1.
mirror-intro = Теперь лимита нет. Что, если один игрок просто повторяет за другим?
mirror-moral = Уравняйте две кучки, а потом повторяйте каждый ход в другой кучке.
columns-intro = Разложите каждую кучку на четвёрки, двойки и единицы. Если все столбцы чётные, ваша позиция проигрышная.
columns-moral = Найдите старший нечётный столбец, выберите кучку с отметкой в нём и уменьшите её так, чтобы все столбцы стали чётными. Вот и весь Ним.

sprint = Спринт
against-the-clock = На время
against-the-clock-caption = Спринт выигрышных ходов или блиц против бота
sprint-rules = Найдите как можно больше выигрышных ходов за 60 секунд. Неверный ход отнимает 3 секунды.
sprint-score =
    { $count } { $count ->
        [one] верный ход
        [few] верных хода
       *[many] верных ходов
    }
best-in = рекорд: { $mode }
start = Старт

computer-guesses = Я угадаю ваш шифр
computer-guesses-caption = Вы загадываете шифр, а компьютер играет оптимально
think-of-a-secret = Загадайте { $what } и отвечайте на мои попытки.
is-it = Это { $guess }?
which-clue = Каков ответ на мою попытку?
change = Изменить
change-clue = Изменить ответ на попытку { $number }
change-last-clue = Изменить последний ответ
clues-conflict = Эти ответы противоречат друг другу: ко всем сразу не подходит ни один шифр. Измените один из них или назовите шифр, и я покажу, где ошибка.
tell-the-secret = Ваш шифр
clue-should-be = Здесь должно быть «{ $clue }».
computer-found-it =
    Мне хватило { $count } { $count ->
        [one] попытки
        [few] попыток
       *[many] попыток
    }!

## Playing with others, sharing, and the builder

with-friends = С друзьями
here-by-link-or-live = Рядом, по ссылке или онлайн?
way-here = Рядом
here-caption = Вместе, на этом устройстве
way-by-link = По ссылке
by-link-caption = Отправьте сейчас, а сыграют, когда удобно
way-live = Онлайн
live-caption = Одновременно, на двух устройствах
what-to-play = Во что сыграете?
for-teachers = Учителям и авторам
for-teachers-caption = Наборы заданий, листы для печати и доски для вашей страницы
two-players-caption = По очереди на этом устройстве
online = Онлайн на рейтинг
online-row = Онлайн
online-caption = По 60 секунд каждому, против живого человека

share = Поделиться
send-link = Послать ссылку
copied = Скопировано.
copy-by-hand = Этот браузер не умеет ни делиться, ни копировать за вас. Выделите и скопируйте сами:
qr-code = QR-код ссылки
too-long-for-qr = Эта ссылка слишком длинная для QR-кода.
play-on-knobel = Играть в Knobel
open-by-hand = Эта страница не даёт доске открыть окно. Скопируйте адрес:
first-board = Назад к первой доске

by-post = По переписке
by-post-caption = После каждого хода — ссылка для ответа
friend = Друг
your-friend = Ваш друг
post-waiting = Теперь отправьте ссылку.
post-unanswered = Вы оставили { $position } и ждёте ссылку от друга.
your-games-by-post = Ваши партии по переписке
post-game = Партия { $number }
post-friend-left = Друг оставил { $position }.
post-link-own = Это ваша собственная ссылка, она для друга. Вот как сейчас идёт партия.
post-link-earlier = Это более ранняя ссылка этой партии. Вот как сейчас идёт партия.
post-message = Ваш ход в игре Ним: { $link }

challenge = Вызов
challenge-caption = Загадайте шифр и отправьте его ссылкой
challenge-a-friend = Вызвать друга
challenge-message =
    На этот шифр мне хватило { $count } { $count ->
        [one] попытки
        [few] попыток
       *[many] попыток
    }. Сможете лучше? { $link }
chosen-message = У меня есть для вас шифр. Сможете разгадать? { $link }
challenge-to-beat =
    Вашему другу хватило { $count } { $count ->
        [one] попытки
        [few] попыток
       *[many] попыток
    }.
challenge-chosen = Этот шифр загадали специально для вас.
duel-won = У вас меньше попыток
duel-drawn = Ничья
duel-lost = Побеждает ваш друг
choose-a-secret = Загадайте шифр для друга.
make-link = Создать ссылку
challenge-ready = Ваш вызов готов
challenge-ready-help = Просто взглянув на ссылку, шифр не узнать.
another-secret = Загадать другой шифр

party = По кругу
party-caption = Двое или больше загадывают и отгадывают на одном устройстве
party-rules = В каждом раунде каждый загадывает шифр следующему игроку. Побеждает тот, у кого в сумме меньше всего попыток. Если сдаться, попыток засчитают не меньше { $score } и больше, чем за любой разгаданный шифр.
players = Игроки
rounds = Раунды
names-field = Имена через запятую (по желанию)
continue-party = Продолжить: { $names }
round-of = Раунд { $number } из { $total }
party-set = { $setter }, загадайте шифр. { $guesser }, отвернитесь!
party-guess = { $guesser }, найдите шифр, который предлагает { $setter }.
set-secret = Загадать
party-solved =
    { $name } справляется за { $count } { $count ->
        [one] попытку
        [few] попытки
       *[many] попыток
    }.
party-gave-up = { $name } сдаётся.
party-tie = Ничья: { $names }.
scoreboard = Счёт
name = Имя
total = Итого

builder = Создать доску
builder-caption = Любая позиция как ссылка, QR-код или вставка на сайт
set-it-up = Настройка
kind-of-board = Вид доски
moves-field = Сделанные ходы, например 3-2,2-1
secret-field = Шифр (пусто — случайный)
guesses-field = Первые попытки, например 012,345
accent-field = Цвет акцента, например #1a5fb4
title-field = Название (видно и там, где доску не показать)
hints = Подсказки
without-hints = Выключены
with-hints = Включены
theory-in-view = Сразу показывать теорию
preview = Просмотр
mend-the-set-up = Ссылка появится, когда в настройке не будет ошибок.
pass-it-on = Поделиться
link = Ссылка
snippet = Вставка со скриптом
iframe = Вставка без скрипта
copy = Копировать
show-qr = QR-код для класса
copy-code = Копировать код
send-result = Послать результат
reply-message = Вот мой результат: { $link }
friend-cracked-it = Друг угадал на { $count }-й попытке
friend-gave-up = Друг сдался
review-is-friends = Это разбор раунда вашего друга, так что «вы» здесь — ваш друг.
review-is-of = Здесь угадывает { $name }. «Вы» в этом разборе — этот игрок.
own-challenge = Это ваша собственная ссылка, она для друга. Вот что он увидит.
own-reply = Это ваша собственная ссылка, она для друга. Вот как прошёл ваш раунд.

## Diagrams, replays, and more of the builder

diagram = Схема
diagram-heaps =
    { $count ->
        [1] Одна кучка: { $heaps }.
       *[2] Кучки: { $heaps }.
    }
diagram-count = Досчитали до { $said }, осталось { $left }.
diagram-move = Отмеченный ход: { $step }.
diagram-columns = Столбцы: { $columns }.
diagram-out = Вычеркнуто: { $digits }.
download-as = Скачать { $format }
play-from-here = Играть отсюда
no-guess-yet = Попыток пока нет.
moves-to-step-through =
    Здесь { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Нажимайте на стрелку на экране или на клавиатуре.
full-screen = Весь экран
figure-needs-fixed-start = Для схемы или повтора нужно заданное начало: кучки, шифр с попытками, ответы или номер замка.
not-one-move = Отметьте один ход в виде «кучка-количество»: 3-2 значит взять два из третьей кучки.
rule-has-no-columns = При таком правиле столбцы эту позицию не объясняют.
not-digits = Нужны цифры, например 3,7,8, или слово «all».
too-many-captions = Подписей больше, чем ходов, а ходов { $moves }. Знак «|» завершает подпись.
caption-too-long =
    В подписи может быть до { $most } { $most ->
        [one] знака
        [few] знаков
       *[many] знаков
    }.
stage = Этап
other-board = Другое
which-board = Доска
pasted-board = Вставленная доска
show-as = Как показать
to-play = Игра
with-columns = Со столбцами
without-columns = Без столбцов
lock-number-field = Номер замка
own-clues-field = Или свои попытки с ответами, например 682:1-0, 614:0-1, 206:0-2
clues-field = Ответы в виде попытка:быки-коровы
marked-move-field = Отметить ход, например 3-2 (два из кучки 3)
out-field = Вычеркнуть цифры, например 3,7, или «all» — все, что исключены ответами
captions = Подписи
caption-field = Ход { $number }. { $report }
how-it-looks = Внешний вид
like-my-page = Как мой сайт
background-field = Фон, например #ffffff
text-colour-field = Цвет текста
radius-field = Радиус углов, от 0 до 40 px
only-the-script-follows = Только вставка со скриптом сама подхватывает цвета вашей страницы. Для другой введите их вручную.
as-text = Текстом
change-earlier-board = Изменить прежнюю доску
paste-board = Вставьте её ссылку или код вставки
no-board-pasted = В этом тексте нет ни ссылки на доску, ни кода вставки.
record-by-playing = Сыграть и записать ходы
record-moves = Запись ходов
done = Готово

## Task sets: making one

task-set = Набор заданий
task-sets = Наборы заданий
task-sets-caption = Урок в одной ссылке, а результаты вернутся к вам
your-sets = Ваши наборы
no-sets-yet = Расставьте по порядку задачи, партии и замки и раздайте их одной ссылкой. Или начните с готового набора.
new-set = Новый набор
continue-new-set = Вернуться к новому набору
paste-set-link = Или вставьте ссылку на набор, чтобы изменить или распечатать его
no-set-link = В этом тексте нет ссылки на набор заданий.
ready-sets = Готовые, на 45 минут
ready-young = Кому последний?
ready-young-caption = 8–10 лет: маленькие кучки и первые замки
ready-middle = Победа в игре 21
ready-middle-caption = 11–14 лет: остатки, симметрия и выводы из ответов
ready-older = Ним и двоичный счёт
ready-older-caption = С 15 лет: столбцы, новые правила и «а что, если?»
teachers-guide = Урок с Knobel
teachers-guide-caption = Памятка учителю на одной странице, на английском
tasks =
    { $count } { $count ->
        [one] задание
        [few] задания
       *[many] заданий
    }
set-title-field = Название набора
title-too-long =
    В названии может быть до { $most } { $most ->
        [one] знака
        [few] знаков
       *[many] знаков
    }.
no-tasks-yet = Заданий пока нет. Здесь появятся те, что вы добавите.
add-a-task = Добавить задание
add-this-task = Добавить это задание
task-not-added = Заполненное задание ещё не в наборе. Добавьте его или нажмите «Готово» ещё раз, чтобы обойтись без него.
task-added = Добавлено задание { $number }: { $detail }
task-from-link = Задание по ссылке
paste-task-link = Ссылка на партию, задачу, этап или замок
not-a-task = Это не ссылка на партию в Ним, задачу, этап, замок или шифр.
daily-is-no-task = Задача дня не может быть заданием: её проходят один раз, и ученики потратили бы эту возможность.
too-many-tasks =
    В наборе может быть до { $most } { $most ->
        [one] задания
        [few] заданий
       *[many] заданий
    }.
set-too-long = Для одной ссылки это слишком много. Уберите часть кучек, ходов или ответов либо сделайте второй набор.
set-needs-a-task = В наборе должно быть хотя бы одно задание.
move-up = Поднять задание { $number }
move-down = Опустить задание { $number }
remove-task = Убрать задание { $number }
put-task-back = Вернуть задание { $number }
done-with =
    Готово: { $count } { $count ->
        [one] задание
        [few] задания
       *[many] заданий
    }
discard-changes = Отменить изменения
erase-again = Нажмите ещё раз: это насовсем
change-set = Изменить набор
changed-set-has-new-link = У изменённого набора будут новая ссылка и новая таблица. Результаты по старой ссылке по-прежнему попадут в свою таблицу.
earlier-version = { $title } (до изменения)
make-a-copy = Сделать копию
delete-set = Удалить набор и результаты
for-the-class = Для класса
for-the-class-help = В одной этой ссылке — весь набор. Регистрироваться никому не нужно.
show-on-the-wall = Показать код крупно
copy-link = Копировать ссылку
set-message = { $title }: { $link }
try-as-pupil = Пройти как ученик
try-as-pupil-caption = Что откроется по ссылке
set-not-here = Это адрес набора, который хранится на устройстве учителя. Ученикам нужна ссылка из раздела «Для класса». Чтобы набор хранился и здесь, вставьте ту ссылку в разделе «Наборы заданий».
set-cut-off = Ссылка на этот набор обрезана или изменилась по дороге. Попросите прислать её ещё раз.
set-is-newer = Этот набор создан в более новой версии Knobel. Обновите приложение на главном экране и откройте ссылку снова.

## Task sets: a pupil at work

task-puzzle = Найдите выигрышный ход
task-game = Обыграйте бота
task-stage = Найдите хитрость
task-secret = Разгадайте шифр
task-game-goal = Выиграйте эту партию. Это возможно.
who-are-you = Как вас зовут?
door-help =
    Здесь { $count } { $count ->
        [one] задание
        [few] задания
       *[many] заданий
    }. Выберите ник, по которому вас узнает учитель.
nickname = Ник
no-name = (без имени)
nickname-missing = Сначала введите ник.
nickname-too-long =
    В нике может быть до { $most } { $most ->
        [one] знака
        [few] знаков
       *[many] знаков
    }.
begun-here = Уже начинали?
is-that-you = Под ником { $name } уже начали работу. Это вы?
that-is-me = Да, это я
that-is-not-me = Нет, не я
choose-another-nickname = Тогда выберите другой ник. Можно добавить первую букву фамилии.
erase-pupils = Стереть все работы с устройства
erase-own-work = Стереть мою работу с устройства
work-of-these-goes = Будут стёрты работы и результаты: { $names }.
next-pupil = Следующий ученик
solved-of = Решено { $solved } из { $total }
task-number = Задание { $number }
task-number-of = Задание { $number } из { $total }
next-task = Дальше
to-the-list = К списку
hints-are-counted = Подсказки считаются
outcome-open = не начато
outcome-begun = начато
outcome-unsolved = не решено
outcome-solved = решено
tries =
    { $count } { $count ->
        [one] попытка
        [few] попытки
       *[many] попыток
    }
hints-taken =
    { $count } { $count ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
hand-in = Сдать
hand-in-help = Покажите учителю эту картинку или отправьте ссылку либо код. Во всех трёх одно и то же.
hand-in-again = Можно продолжить и сдать ещё раз. Тогда засчитают новый код.
result-message = { $name }, «{ $title }»: { $link }

## Task sets: the teacher's table, and the worksheet

results = Результаты
results-of = Результаты: { $title }
results-in =
    { $count ->
        [0] Пока никто не сдал
        [one] Сдал { $count } ученик
        [few] Сдали { $count } ученика
       *[many] Сдали { $count } учеников
    }
pupils =
    { $count } { $count ->
        [one] ученик
        [few] ученика
       *[many] учеников
    }
unknown-set = Набор с другого устройства
unknown-set-help = Чтобы увидеть сами задания, вставьте ссылку на набор в разделе «Наборы заданий».
paste-codes = Вставьте коды или ссылки, можно целый чат или письмо
add-to-table = Добавить в таблицу
add-to-table-of = Добавить в таблицу «{ $title }»
no-results-yet = Результатов пока нет. Ученики получают код по кнопке «Сдать». Их QR-коды можно и отсканировать этим устройством.
no-code-found = В этом тексте нет кода результата. Код начинается с KN1-.
more-left-out = Ещё не принято кодов: { $count }. Они остались в поле.
pasted-too-much = Здесь больше { $megabytes } МБ текста. Вставьте его по частям.
in-line = Строка { $line }: { $message }
code-damaged = Код «{ $code }» обрезан или набран с ошибкой. Попросите прислать его ещё раз.
code-is-newer = Код «{ $code }» набран с ошибкой или создан в более новой версии Knobel.
code-of-other-set = Строка { $line }: код с ником { $name } относится к другому набору или к другой версии этого.
code-of-named-set = Строка { $line }: код с ником { $name } относится к другому набору — «{ $title }».
codes-added = Добавлено: { $names }.
codes-updated = Обновлено: { $names }.
codes-repeated =
    { $count } { $count ->
        [one] код уже был
        [few] кода уже были
       *[many] кодов уже были
    } в таблице.
hardest-was = Труднее всего: { $task }
nothing-was-hard = Пока ни одно задание никого не затруднило.
task-verdict = Пробовали: { $begun }, решили: { $solved }. На всех — { $tries } и { $hints }.
solved-by = Решили
table-legend = ✓ решено, ✗ не решено, … начато, – не начато. Ниже: попытки · подсказки.
erase-table = Стереть таблицу
csv-commas = CSV для английских таблиц
csv-semicolons = CSV для русских таблиц
csv-file-name = Результаты { $title }.csv
tasks-solved = Решено заданий
csv-tries = Задание { $number }: попытки
csv-hints = Задание { $number }: подсказки
worksheet = Рабочий лист
worksheet-caption = Для печати, с решениями
worksheet-help = Решения начинаются с отдельной страницы. Не включайте эти страницы в копии для класса.
print = Печать
answers-to = Решения: { $title }
heaps-count-from-top = Кучки нумеруются сверху.
sheet-puzzle = Ваш ход. Зачеркните то, что берёте, и объясните, почему это ведёт к победе.
sheet-game-title = Выиграйте партию
sheet-game = Сыграйте в паре. Выгодно ли начинать и как выиграть?
sheet-stage = Сыграйте в паре, в том числе с меньших чисел. Что нужно оставлять сопернику, чтобы выиграть наверняка?
sheet-lock = Ко всем ответам подходит ровно один шифр. Какой и почему?
sheet-secret = Запишите попытку и получите ответ от того, кто знает шифр.
sheet-latest-move = Прошлым ходом взяли { $count }.
sheet-begin = Начинайте.
sheet-do-not-begin = Пусть начинает соперник.
sheet-one-way = Один из путей — каждый раз пробовать наименьший подходящий шифр:

## The two-secret duel

duel = Дуэль
duel-caption = Каждый загадывает шифр. Кто первым разгадает чужой?
duel-rules =
    Каждый загадывает свой шифр и разгадывает чужой. Раунд выигрывает тот, у кого меньше попыток, а дуэль — тот, кто выиграл больше раундов. В раунде у каждого до { $most } { $most ->
        [one] попытки
        [few] попыток
       *[many] попыток
    }.
duel-rules-turns = Первый ход не даёт преимущества. Если один разгадал шифр, другой всё равно получает столько же попыток и может добиться ничьей.
round-count =
    { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
duel-by-link = Играть по ссылке
duel-on-device = Вдвоём на устройстве
duel-names = Имена для этого устройства
duel-live-way = Играть онлайн
live-is-classic = В онлайн-дуэли загадывают 3 или 4 разные цифры от 0 до 9.
duel-the-computer = Дуэль с компьютером
duel-bot-easy = Лёгкий бот забывает ответы, как новичок.
duel-bot-medium = Средний бот делает любую попытку, которая подходит к ответам.
duel-bot-hard = Сложный бот делает лучшую попытку, какую знает решатель.
bot-gets-only-clues = Компьютер получает только ответы, а вашего шифра не видит.
seeks-your-secret = Разгадывает ваш шифр: { $secret }
is-guessing = { $name } угадывает…
duel-live = Онлайн
your-duels = Ваши дуэли
remove-named = Удалить: { $name }
remove-really = Удалить?
on-this-device = На этом устройстве
duel-your-turn = Ваш ход
duel-their-turn = { $name } ходит
duel-finished = Окончена
duel-not-begun = Ещё не начата
duel-invitation = Приглашение
paste-duel-link = Есть ссылка? Вставьте сюда
open-link = Открыть
no-duel-link = Здесь нет ссылки на дуэль. Скопируйте сообщение друга целиком.
duel-choose-secret = Загадайте шифр: { $what }.
duel-challenged = { $name } предлагает вам разгадать шифр. Сначала загадайте свой: { $what }.
draw-a-secret = Выбрать случайно
duel-crack = { $name } предлагает свой шифр. Разгадайте его!
guess-of = Попытка { $number } из { $most }
duel-no-guess-yet = { $name } пока без попыток.
duel-their-guess = { $name } пробует { $guess }: { $clue }
duel-last-chance =
    { $name } находит ваш шифр за { $count } { $count ->
        [one] попытку
        [few] попытки
       *[many] попыток
    }. Эта попытка ещё может дать ничью!
duel-their-last-chance = Разгадано! { $name } получает одну попытку, чтобы добиться ничьей.
hand-over-to = { $name }, возьмите устройство
i-am = Я — { $name }
duel-turn-over = Теперь отправьте ссылку
duel-send-first = Ваш шифр загадан. Отправьте эту ссылку другу: он сыграет и пришлёт свою.
duel-send-back = Вы сделали всё, что могли. Отправьте эту ссылку и откройте ту, что придёт в ответ.
own-name-field = Ваше имя, его увидит друг (по желанию)
name-too-long =
    Имя слишком длинное для ссылки. Поместится до { $most } { $most ->
        [one] латинской буквы
        [few] латинских букв
       *[many] латинских букв
    }, а русских — вдвое меньше.
show-link = Ссылка и её QR-код
duel-message = Ваш ход в нашей дуэли: { $link }
duel-result-message = Вот чем закончилась наша дуэль: { $link }
duel-result-unknown = Друг увидит это, когда вы отправите ссылку.
duel-result-to-send = Итог не отправлен
duel-last-result-unknown = Ваш друг ещё не знает, чем закончилась прошлая дуэль.
duel-link-cut-off = Ссылка обрезана, или в ней опечатка. Попросите друга прислать её ещё раз. В дуэли ничего не изменилось.
duel-link-newer = Эта ссылка из более новой версии Knobel. Перезагрузите страницу и откройте её снова.
duel-link-old = В этой ссылке нет ничего нового. Вот как сейчас идёт дуэль.
duel-link-own = Это ваша собственная ссылка, она для друга. Вот как сейчас идёт дуэль.
duel-link-foreign = Это ссылка на чужую дуэль с вашим другом. А вот ваша.
duel-link-conflict = Ссылка не подходит: один ход сыгран дважды, на двух устройствах. Здесь засчитан первый раз.
round-number = Раунд { $number }
duel-round-yours = Ваша победа
duel-round-theirs = { $name } побеждает
not-cracked = Не разгадано
still-to-play = Ещё играет
secret-of = Цель: { $secret }
false-clue = Ложный ответ
back-to-duel = Назад к дуэли
duel-you-win = Вы выиграли дуэль!
duel-they-win = { $name } выигрывает дуэль
duel-you-left = Вы покинули дуэль
duel-they-left = { $name } покидает её.
duel-false-clue = { $name } даёт ложный ответ. На { $guess } вам ответили «{ $given }», но при шифре { $secret } должно быть «{ $right }».
duel-false-secret = { $name } показывает в конце не тот шифр, который был загадан.
duel-rematch = Реванш
duel-invited = Вас приглашают на дуэль в «Быки и коровы».
duel-invitation-message = Сыграем дуэль в «Быки и коровы» онлайн? { $link }
duel-choosing = { $name } загадывает шифр…
duel-awaiting-clue = Ждём ответа на { $guess }…
duel-awaiting-secret = Ждём шифр, чтобы проверить полученные ответы…
duel-cut-off = Нет связи. Дуэль продолжится, когда она появится.
duel-quiet = { $name } молчит. Дуэль ждёт.
duel-leave = Выйти

## Online play, and the comparison with other players

rated-nim = Ним на рейтинг
rated-rules = По 60 секунд каждому на всю партию. Вариант, камни и первый ход решает жребий, так что не выбирает никто.
find-opponent = Найти соперника
invite = Пригласить
paste-invitation = Есть приглашение? Вставьте сюда
join = Войти
you-are-invited = Вас приглашают на рейтинговую партию.
invitation-taken = Это приглашение уже использовано. Попросите новое.
not-an-invitation = Это не код приглашения. Возможно, он обрезан.
game-elsewhere = Ваша партия перешла в другую вкладку. Перезагрузите страницу, чтобы вернуть её сюда.
not-in-a-frame = Встроенная доска не выходит в сеть. Чтобы сыграть, откройте Knobel отдельно.

you-play-as = Вы играете как
rated-games =
    { $count } { $count ->
        [one] рейтинговая партия
        [few] рейтинговые партии
       *[many] рейтинговых партий
    }.
provisional = Знак вопроса стоит, пока рейтинг предварительный.
rating-history = Ваш рейтинг за последнее время: { $ratings }
no-referee-title = Судьи здесь нет
no-referee = Ваш рейтинг ведёт само это устройство, а рейтинг соперника сообщает его устройство. Просрочку времени нельзя доказать другим, а изменённое приложение могло бы играть безошибочно. Knobel никогда не выдаёт бота за человека.

relays = Релеи
before-connecting = Прежде чем выйти в сеть
relays-explained = У Knobel нет сервера. Сообщения идут через эти релеи (узлы связи):
public-in-play = Релеи видят ваш IP-адрес. Там любой может прочитать ваш открытый ключ, созданное из него имя, ваш рейтинг, а также ваши ходы и попытки вместе с их временем. Релей может хранить всё это вечно, даже если его просят удалить данные.
public-in-comparison = Релеи видят ваш IP-адрес. Там любой может прочитать ваш открытый ключ и узнать, сколько попыток ушло на каждый из 100 последних решённых вами раундов. Эти данные могут остаться там навсегда.
from-the-invitation = из приглашения
agree = Соглашаюсь
agree-first = Всё начнётся, как только вы дадите согласие выше.
withdraw-play = Отозвать согласие на игру онлайн
withdraw-compare = Больше не сравнивать с другими
own-relays = Ваши релеи
own-relays-help = Игра онлайн и сравнение идут через релеи сети Nostr. Добавьте любые, где разрешены игры, например wss://relay.example. Без вашего согласия подключения не будет.
no-relay-title = Как здесь можно играть
no-relay = Чтобы играть и онлайн, добавьте релей:
not-a-relay = «{ $item }» — не адрес релея: он должен начинаться с wss:// или ws://.
bad-invited-relay = Параметр «relays» в ссылке не годится: { $reason }
bad-config = Файл config.json этого сайта не годится: { $reason }
config-not-json = В строке { $line } ошибка формата JSON.
config-no-list = В нём должен быть "relays" — список адресов в кавычках.
relay-connecting = подключается
relay-open = подключён
relay-limited = просит паузу
relay-down = недоступен
relay-checking = проверяется в темпе игры
relay-unanswering = не отвечает на запрос сообщений
relay-mute = принимает сообщения, но не передаёт их
relay-too-strict = пропускает слишком мало сообщений для игры
relay-wants-login = требует входа и не принимает вход от Knobel
relay-wants-work = требует доказательства работы, а Knobel его не выполняет
relay-restricted = работает только для участников или за плату
relay-blocked = блокирует сообщения Knobel
relay-wrong-clock = считает, что часы устройства идут неверно
relay-invalid = считает сообщения Knobel некорректными
relay-fault = сообщает о своём сбое
relay-forgets = не возвращает запись
set-your-clock = Похоже, часы этого устройства идут неверно. Установите точное время, и поиск продолжится.
test-this-relay = Проверить релей
relay-test-help = При проверке Knobel подключится к релею, который увидит ваш IP-адрес, и отправит ему 14 сообщений с одноразовым ключом.
testing = Проверяем…
check-reach = Соединение
check-listen = Приём сообщений
check-pace = Сообщения в темпе игры
check-results = Хранение результата, пока игрок не в сети
check-comparison = Хранение записи для сравнения
check-passed = ✓ { $need }
check-failed = Не работает: { $need }.
the-relay = Релей { $fault }.
relay-is-fit = У этого релея есть всё, что нужно Knobel.
relay-is-partly-fit = Играть через этот релей можно, не работает только отмеченное выше.
relay-is-unfit = Играть через этот релей нельзя.
clock-is-wrong = Он считает, что часы устройства идут неверно.
blitz-meanwhile = А пока блиц с ботом
opponent-is-here = ● Соперник здесь!
opponent-has-come = Соперник здесь. Новая партия!
you-and-optimal-play = Вы и оптимальная игра
your-average = ваше среднее
no-average-yet = Разгадайте шифр, и здесь появится ваш средний результат.
compare-with-a-friend = Сравнить с другом

connecting = Подключаемся…
no-relay-answers = Сейчас ни один релей не годится для игры. Пробуем дальше.
lobby-empty = Сейчас здесь больше никого нет. Партия начнётся, когда кто-нибудь придёт.
lobby-pairing =
    { $count ->
        [one] Ждёт ещё { $count } игрок
        [few] Ждут ещё { $count } игрока
       *[many] Ждут ещё { $count } игроков
    }. Подбираем вам пару…
awaiting-guest = Ждём вашего гостя. Не закрывайте эту страницу.
joining = Входим…
host-silent = Тот, кто вас пригласил, не отвечает. Его страница должна быть открыта.
drawing = Соперник найден. Бросаем жребий…
cancel = Отмена
practise-meanwhile = А пока практика
invitation-code = Код
invitation-message = Сыграем минутку в Ним? { $link }

your-opponent = Соперник
opponent-found = Партия начинается.
abort = Прервать
resign = Сдаться
really = Точно?
cut-off = У вас пропала связь.
clock-runs-on = Ваши часы идут, так что делайте ход.
move-not-through = Ваши часы идут, пока ход не доставлен.
may-lose-in = Если соперник ещё в сети, вы можете проиграть через { $seconds } с.
may-be-aborted-in = Если соперник ещё в сети, партия может прерваться через { $seconds } с.
may-be-over = Возможно, партия уже окончена. Knobel перестанет ждать через { $seconds } с.
opponent-silent = Соперник молчит. Партия закончится через { $seconds } с.

no-result = Нет результата
played-out = Последний камень взят.
they-resigned = Соперник сдался.
you-resigned = Вы сдались.
their-time-ran-out = У соперника вышло время.
your-time-ran-out = У вас вышло время.
they-left = Соперник ушёл.
you-were-away = Вас не было слишком долго.
left-rated-game = Вы вышли из рейтинговой партии. Через { $seconds } с без вас она заканчивается и может быть засчитана как поражение.
back-to-rated-game = Вернуться к партии
aborted = Партия закончилась раньше, чем оба сделали ход, и в рейтинг не идёт.
connection-lost = Связь пропала. Если результат есть, он придёт, когда вы вернётесь в сеть.
disputed = Ваши два устройства расходятся в том, что произошло, поэтому партия в рейтинг не идёт.
your-rating = Ваш рейтинг:
not-settled = Итога пока нет.
keep-page-open = Не закрывайте страницу, пока результат не подтверждён.
up-to-opponent = Связь оборвалась, поэтому результат засчитают, только когда соперник вернётся. Ждать не обязательно.
result-corrected = Результат исправлен, а с ним и ваш рейтинг.
earlier-not-settled = У вашей партии с игроком { $name } пока нет итога.
earlier-won = Итог вашей партии с игроком { $name }: вы выиграли { $points }.
earlier-lost = Итог вашей партии с игроком { $name }: вы проиграли { $points }.
earlier-no-result = В вашей партии с игроком { $name } победителя нет.
to-lobby = В лобби
rematch = Реванш со сменой сторон
accept-rematch = Принять реванш
rematch-offered = Реванш предложен…
opponent-gone = Без реванша
export-holds-key = В файле экспорта — ваш секретный ключ для игры онлайн. Любой, у кого есть файл, сможет играть от вашего имени.
export-key-too = Экспортировать и мой секретный ключ для игры онлайн
export-lacks-key = Рейтинг перенесётся и без него, но на другом устройстве у вас будет другое имя.

compare = Сравнить с другими
comparison-explained = После каждого решённого раунда «Быков и коров» сравнивайте свои попытки с настоящими результатами других игроков.
comparison-is-on = Сравнение включено. Оно появится после решённого раунда, когда результаты будут и у других. Выключить его можно в настройках.
other-players = Другие игроки
percentile = В { $slower }% их раундов попыток было больше, чем у вас, а в { $equal }% — столько же.
sample =
    По { $rounds } { $rounds ->
        [one] раунду
        [few] раундам
       *[many] раундам
    } от { $players } { $players ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }, со слов самих игроков.

## Why a link, a move, a guess or a file is refused

bad-link = Ссылка не работает
bad-parameter = Параметр «{ $name }» в ссылке не может быть «{ $value }». { $reason }
accepts = Допустимые значения: { $values }.

not-heaps = Кучки — это целые числа через запятую, например 3,5,7.
no-stones = Для игры нужен хотя бы один камень.
too-many-heaps = Кучек может быть не больше 100.
heap-too-large = В кучке может быть не больше 10 000 камней.
not-a-limit = Лимит — целое число от 1 до 10 000. Его можно не указывать.
counting-needs-one-heap = Счёт возможен только с одной кучкой. Для нескольких выберите камни, спички или монеты.
not-moves = Каждый ход записывается как «кучка-количество», кучки нумеруются с 1, например 3-2,2-1.
moves-need-fixed-start = В этом режиме начало каждый раз случайное, поэтому для ходов нужен ещё «heaps», а в режиме «Лимит» — и «max».
bad-move = Ход { $number }: { $reason }
already-over = Игра уже окончена.
no-such-heap = Такой кучки нет.
heap-is-empty = Эта кучка пуста.
take-at-least-one = За ход нужно взять хотя бы 1.
take-at-most = Здесь можно взять не больше { $most }.
count-between = Остановитесь на числе от { $least } до { $most }.
too-many-moves = В партии может быть не больше 10 000 ходов.

not-a-code = Нужно от 3 до 6 цифр, например 072.
not-symbols = Нужен диапазон, в котором цифр не меньше { $count }, например 1-9.
rules-allow-no-secret = При таких правилах шифр не составить: разных символов нужно { $places }, а есть только { $symbols }.
too-many-colours = В игре с цветами символов может быть не больше { $count }, например 1-6.
not-a-symbol =
    { $look ->
        [colours] У клавиши { $digit } нет цвета. Цвета вводятся клавишами от { $first } до { $last }.
       *[digits] В этой игре нет цифры { $digit }. Здесь цифры от { $first } до { $last }.
    }
daily-is-classic = В задачах дня всегда 3 или 4 разные цифры от 0 до 9.
lock-too-large = У замков с номером мест не больше { $places }, а возможных шифров — не больше { $secrets }. Свой замок можно сделать и побольше.
no-such-lock = При таких правилах Knobel не находит замка этого уровня. Попробуйте другой уровень.
needs-digits = Нужно { $what }.
only-digits =
    { $look ->
        [colours]
            Места хватит только на { $count } { $count ->
                [one] цвет
                [few] цвета
               *[many] цветов
            }.
       *[digits]
            Места хватит только на { $count } { $count ->
                [one] цифру
                [few] цифры
               *[many] цифр
            }.
    }
repeated-digit =
    { $look ->
        [colours] Цвет { $digit } повторяется, а все цвета должны быть разными.
       *[digits] Цифра { $digit } повторяется, а все цифры должны быть разными.
    }
not-a-digit = «{ $character }» — не цифра.
bad-guess = Попытка { $number }: { $reason }
already-tried = Это уже было в попытке { $number }.
too-many-guesses = В раунде может быть не больше 1000 попыток.

export-failed = Браузер не разрешил скачать файл.
import-refused = { $reason } Ничего не изменилось.
import-unreadable = Файл не удалось прочитать.
import-too-large = Файл слишком большой: предел — { $megabytes } МБ.
import-empty = Файл пуст.
import-not-json = Это не экспорт Knobel, или файл обрезан: в строке { $line } ошибка формата JSON.
import-not-an-export = Этот файл — не экспорт Knobel: поле «app», «v» или «records» отсутствует или изменено.
import-newer = Этот экспорт сделан в более новой версии Knobel. Перезагрузите страницу, чтобы обновиться, и попробуйте снова.
import-damaged = Запись «{ $key }» в файле повреждена.
import-no-room = В хранилище браузера нет места для этого файла.

not-between = Нужно целое число от { $least } до { $most }.
not-a-colour = Нужно 3 или 6 шестнадцатеричных цифр, например 1a5fb4.
not-a-date = Нужна дата, например 2026-03-29.
not-a-challenge = Похоже, ссылка обрезана или набрана с ошибкой. Попросите прислать её ещё раз.
no-winning-move = В этой позиции нет выигрышного хода.
guesses-need-secret = Когда угадывает компьютер, для первых попыток нужен ещё «secret».
not-counts = Перечислите числа через запятую, например 1,3,4. Их может быть до { $counts }, каждое от 1 до { $most }.
count-not-allowed = По правилу столько брать нельзя.
rule-has-no-limit = Это правило само говорит, сколько можно брать, так что лимит не указывайте.
rule-has-no-misere = При этом правиле последний камень должен выигрывать. Иначе можно было бы сразу победить, взяв все камни, кроме одного.
heap-too-large-for-rule = При этом правиле в кучке может быть не больше 1000 камней.
rule-needs-heaps =
    Для этого правила { $count ->
        [one] нужна ровно { $count } кучка
        [few] нужны ровно { $count } кучки
       *[many] нужно ровно { $count } кучек
    }.
too-large-to-search = При правиле «Заданные ходы» в мизере кучка либо одна, либо их до { $heaps }, и в каждой не больше { $stones }.
no-first-move = По правилу здесь нет хода: камней слишком мало.
no-such-stage = На тропе нет этапа с таким названием.

## The first paint, and a start that fails

setting-the-table = Раскладываем камни…
thinking-of-a-secret = Загадываем шифр…
needs-javascript = Для Knobel нужен JavaScript.
start-failed = Не удалось загрузить игру.
needs-webassembly = Для Knobel нужен WebAssembly, а в этом браузере он выключен или устарел.
needs-newer-browser = В этом браузере Knobel не работает. Нужен как минимум Safari 16.4 (на iPhone и iPad — iOS 16.4), Chrome 108 или Firefox 121. Обновите браузер или возьмите устройство поновее.
crashed = В Knobel что-то пошло не так. Всё сохранённое на месте.
cause-offline = Нет связи с сервером.
cause-silent = Сервер не отвечает.
cause-status = Сервер сообщает об ошибке.
cause-missing = Не хватает файла. После обновления помогает перезагрузка страницы.
cause-kind = Сервер прислал файл не того типа.
cause-cut = Файл пришёл не полностью.

## Around an article

play-in-knobel = Играть в Knobel
read-next = Читать дальше
open-board = Открыть эту доску в Knobel
